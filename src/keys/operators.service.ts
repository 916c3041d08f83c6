import { Injectable } from '@nestjs/common';
import { Operator } from '../access/access.entities';
import { Clock } from '../platform/clock/clock';
import { Database, advisoryLock, type Transaction } from '../platform/database/database';
import { newShortId } from '../platform/ids';
import { StartError } from '../platform/start-error';
import type { IssuedKeyDto, NewKeyDto } from './key.dto';
import { KeysService } from './keys.service';

export interface NewOperator {
  id: string;
  name: string;
  adminKey: string;
}

/** Operators are the tenants. Only whoever runs the server makes them, so there is no route. */
@Injectable()
export class OperatorsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly keys: KeysService,
  ) {}

  create(name: string): Promise<NewOperator> {
    return this.database.transaction((tx) => this.insert(tx, name));
  }

  /** Makes the first operator of an empty database; null if there is one already. */
  createFirst(adminKey: string | null): Promise<NewOperator | null> {
    return this.database.transaction(async (tx) => {
      await advisoryLock(tx, 'first operator');
      return (await tx.manager.exists(Operator))
        ? null
        : this.insert(tx, 'First operator', adminKey ?? undefined);
    });
  }

  createKey(operatorId: string, key: NewKeyDto): Promise<IssuedKeyDto> {
    return this.database.transaction(async (tx) => {
      if (!(await tx.manager.existsBy(Operator, { id: operatorId }))) {
        throw new StartError(
          `There is no operator ${JSON.stringify(operatorId)}. \`pitboss operators list\` shows them.`,
        );
      }
      if (key.expiresAt && key.expiresAt <= this.clock.date())
        throw new StartError('--expires-at must be in the future.');
      return this.keys.create(tx, { operatorId, keyId: null }, key);
    });
  }

  list(): Promise<Operator[]> {
    return this.database.read(({ manager }) =>
      manager.find(Operator, { order: { createdAt: 'ASC', id: 'ASC' } }),
    );
  }

  private async insert(tx: Transaction, name: string, adminKey?: string): Promise<NewOperator> {
    const id = newShortId('opr');
    await tx.manager.insert(Operator, { id, name, createdAt: this.clock.date() });
    const { secret } = await this.keys.create(
      tx,
      { operatorId: id, keyId: null },
      { role: 'admin', name: 'First admin key' },
      adminKey,
    );
    return { id, name, adminKey: secret };
  }
}
