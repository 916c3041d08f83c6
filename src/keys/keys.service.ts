import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { ApiKey } from '../access/access.entities';
import { Authenticator } from '../access/authenticator';
import { hashSecret, newSecret, type KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, advisoryLock, type Transaction } from '../platform/database/database';
import { newId } from '../platform/ids';
import { mapPage, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import { Recorder } from '../records/recorder';
import { viewKey, type IssuedKeyDto, type KeyDto, type KeyQuery, type NewKeyDto } from './key.dto';

/** An admin, or with no `keyId` the command line. */
interface Issuer {
  operatorId: string;
  keyId: string | null;
}

@Injectable()
export class KeysService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly authenticator: Authenticator,
  ) {}

  async create(
    tx: Transaction,
    { operatorId, keyId }: Issuer,
    { role, name }: NewKeyDto,
    secret = newSecret(role === 'publishable' ? 'publishableKey' : 'key'),
  ): Promise<IssuedKeyDto> {
    const createdAt = this.clock.date();
    const key: ApiKey = {
      id: newId('key'),
      operatorId,
      role,
      name,
      secretHash: hashSecret(secret),
      createdAt,
      revokedAt: null,
    };
    await tx.manager.insert(ApiKey, key);
    await this.recorder.write(tx, operatorId, createdAt, {
      type: 'key_changed',
      change: 'created',
      subjectKeyId: key.id,
      role,
      keyId,
    });
    return { ...viewKey(key), secret };
  }

  async list(operatorId: string, query: KeyQuery): Promise<Page<KeyDto>> {
    const revokedAt = query.status === 'revoked' ? Not(IsNull()) : IsNull();
    const page = await this.database.read(({ manager }) =>
      newestFirst(manager.createQueryBuilder(ApiKey, 'key').where({ operatorId, revokedAt }), query),
    );
    return mapPage(page, viewKey);
  }

  async current({ operatorId, keyId: id }: KeyCredential): Promise<KeyDto> {
    const key = await this.database.read(({ manager }) => manager.findOneBy(ApiKey, { operatorId, id }));
    return viewKey(found(key, 'key'));
  }

  async revoke(tx: Transaction, { operatorId, keyId }: KeyCredential, id: string): Promise<void> {
    // Else two admins could each revoke the other.
    await advisoryLock(tx, `keys ${operatorId}`);
    const { role, revokedAt } = found(await tx.manager.findOneBy(ApiKey, { operatorId, id }), 'key');
    if (revokedAt) return;
    if (
      role === 'admin' &&
      (await tx.manager.countBy(ApiKey, { operatorId, role, revokedAt: IsNull() })) === 1
    ) {
      throw new Problem('last_admin_key', 'This is the only admin key. Create another before you revoke it.');
    }
    const at = this.clock.date();
    await tx.manager.update(ApiKey, id, { revokedAt: at });
    await this.recorder.write(tx, operatorId, at, {
      type: 'key_changed',
      change: 'revoked',
      subjectKeyId: id,
      role,
      keyId,
    });
    tx.afterCommit(() => this.authenticator.forgetAll());
  }
}
