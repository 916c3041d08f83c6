import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { ApiKey } from '../access/access.entities';
import { Authenticator } from '../access/authenticator';
import { hashSecret, newSecret, type KeyCredential } from '../access/credential';
import { KeyUses } from '../access/key-uses';
import { Clock } from '../platform/clock/clock';
import { Database, advisoryLock, type Connection, type Transaction } from '../platform/database/database';
import { requireVersion } from '../platform/database/least-version';
import { newId } from '../platform/ids';
import { mapPage, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import { Recorder } from '../records/recorder';
import { withStatus } from './key-status';
import {
  viewKey,
  type IssuedKeyDto,
  type KeyDto,
  type KeyQuery,
  type NewKeyDto,
  type RetirementDto,
} from './key.dto';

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
    private readonly uses: KeyUses,
  ) {}

  async create(
    tx: Transaction,
    { operatorId, keyId }: Issuer,
    { role, name, expiresAt }: NewKeyDto,
    secret = newSecret(role === 'publishable' ? 'publishableKey' : 'key'),
  ): Promise<IssuedKeyDto> {
    const createdAt = this.clock.date();
    if (expiresAt) {
      if (expiresAt <= createdAt)
        throw Problem.invalid(
          '/expiresAt',
          `expiresAt must be in the future. It is now ${createdAt.toISOString()}.`,
        );
      await requireVersion(tx, operatorId, 2);
    }
    const key: ApiKey = {
      id: newId('key'),
      operatorId,
      role,
      name,
      secretHash: hashSecret(secret),
      createdAt,
      revokedAt: null,
      expiresAt: expiresAt ?? null,
      retiredByKeyId: null,
    };
    await tx.manager.insert(ApiKey, key);
    await this.recorder.write(tx, operatorId, createdAt, {
      type: 'key_changed',
      change: 'created',
      subjectKeyId: key.id,
      role,
      keyId,
    });
    return { ...viewKey(key, createdAt), secret };
  }

  list(operatorId: string, query: KeyQuery): Promise<Page<KeyDto>> {
    return this.database.read(async (connection) => {
      const now = this.clock.date();
      const where = { operatorId, ...withStatus(query.status ?? 'active', now) };
      const page = await newestFirst(
        connection.manager.createQueryBuilder(ApiKey, 'key').where(where),
        query,
      );
      const used = await this.uses.lastOf(
        connection,
        operatorId,
        page.data.map(({ id }) => id),
      );
      return mapPage(page, (key) => viewKey(key, now, used.get(key.id)));
    });
  }

  get(operatorId: string, id: string): Promise<KeyDto> {
    return this.database.read(async (connection) =>
      this.view(connection, found(await connection.manager.findOneBy(ApiKey, { operatorId, id }), 'key')),
    );
  }

  /** Brings the key's expiry forward, and never back. It signs nothing: to the log, `revoked` means that its tokens stop too. */
  async retire(
    tx: Transaction,
    { operatorId, keyId }: KeyCredential,
    id: string,
    { graceSeconds }: RetirementDto,
  ): Promise<KeyDto> {
    const key = await lockToEnd(tx, operatorId, id, 'retire');
    const expiresAt = new Date(this.clock.now() + graceSeconds * 1000);
    if (key.revokedAt || (key.expiresAt && key.expiresAt <= expiresAt)) return this.view(tx, key);
    const changes = { expiresAt, retiredByKeyId: keyId };
    await requireVersion(tx, operatorId, 2);
    await tx.manager.update(ApiKey, { operatorId, id }, changes);
    return this.view(tx, { ...key, ...changes });
  }

  async revoke(tx: Transaction, { operatorId, keyId }: KeyCredential, id: string): Promise<void> {
    const { role, revokedAt } = await lockToEnd(tx, operatorId, id, 'revoke');
    if (revokedAt) return;
    const at = this.clock.date();
    await tx.manager.update(ApiKey, { operatorId, id }, { revokedAt: at });
    await this.recorder.write(tx, operatorId, at, {
      type: 'key_changed',
      change: 'revoked',
      subjectKeyId: id,
      role,
      keyId,
    });
    tx.afterCommit(() => this.authenticator.distrustKeys());
  }

  private async view(connection: Connection, key: ApiKey): Promise<KeyDto> {
    const used = await this.uses.lastOf(connection, key.operatorId, [key.id]);
    return viewKey(key, this.clock.date(), used.get(key.id));
  }
}

/** An operator keeps one admin key that never expires, so that time alone cannot lock them out. */
async function lockToEnd(tx: Transaction, operatorId: string, id: string, verb: string): Promise<ApiKey> {
  // Else two admins could each end the other's key.
  await advisoryLock(tx, `keys ${operatorId}`);
  const key = found(await tx.manager.findOneBy(ApiKey, { operatorId, id }), 'key');
  if (key.role !== 'admin' || key.revokedAt || key.expiresAt) return key;
  const lasting = { operatorId, role: key.role, revokedAt: IsNull(), expiresAt: IsNull() };
  if (await tx.manager.existsBy(ApiKey, { ...lasting, id: Not(id) })) return key;
  throw new Problem(
    'last_admin_key',
    `This is the only admin key with no expiry. Create another before you ${verb} it.`,
  );
}
