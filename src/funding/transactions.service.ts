import { Injectable } from '@nestjs/common';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Connection, type Transaction } from '../platform/database/database';
import { given, mapPage, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import { Courier } from './courier';
import { WalletTransaction } from './funding.entities';
import { viewTransaction, type TransactionDto, type TransactionQuery } from './transaction.dto';

/** What staff see of the calls to a wallet, and what an admin can do about one that is stuck. */
@Injectable()
export class TransactionsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly courier: Courier,
  ) {}

  list(operatorId: string, query: TransactionQuery): Promise<Page<TransactionDto>> {
    const { playerId, roundId, status, from, to } = query;
    return this.database.read(async ({ manager }) => {
      const rows = manager
        .createQueryBuilder(WalletTransaction, 't')
        .where(given({ operatorId, playerId, roundId, status }));
      // The index by time serves only a statement that names the time.
      rows.andWhere('t.createdAt >= :from', { from: from ?? '-infinity' });
      if (to) rows.andWhere('t.createdAt < :to', { to });
      return mapPage(await newestFirst(rows, query), viewTransaction);
    });
  }

  get(operatorId: string, id: string): Promise<TransactionDto> {
    return this.database.read(async (connection) => viewTransaction(await find(connection, operatorId, id)));
  }

  async retry(tx: Transaction, operatorId: string, id: string): Promise<TransactionDto> {
    const transaction = await this.change(tx, operatorId, id, {
      status: 'pending',
      dueAt: this.clock.date(),
    });
    tx.afterCommit(() => this.courier.wake({ operatorId, playerId: transaction.playerId }));
    return transaction;
  }

  close(
    tx: Transaction,
    { operatorId, keyId }: KeyCredential,
    id: string,
    reason: string,
  ): Promise<TransactionDto> {
    return this.change(tx, operatorId, id, {
      status: 'closed',
      closedKeyId: keyId,
      closedReason: reason,
      sealedWalletToken: null,
    });
  }

  private async change(
    tx: Transaction,
    operatorId: string,
    id: string,
    changes: Partial<WalletTransaction>,
  ): Promise<TransactionDto> {
    const transaction = await find(tx, operatorId, id, { mode: 'for_no_key_update' });
    const { type, status } = transaction;
    if (type === 'debit') {
      const detail =
        'A debit is sent once, and then stands or is rolled back. Only a credit or a rollback can be sent again or closed.';
      throw new Problem('transaction_finished', detail);
    }
    if (status !== 'pending' && status !== 'held')
      throw new Problem(
        'transaction_finished',
        `This ${type} is ${status}. Only a pending or a held one can be sent or closed.`,
      );
    await tx.manager.update(WalletTransaction, { operatorId, id }, changes);
    return viewTransaction({ ...transaction, ...changes });
  }
}

async function find(
  { manager }: Connection,
  operatorId: string,
  id: string,
  lock?: { mode: 'for_no_key_update' },
): Promise<WalletTransaction> {
  return found(
    await manager.findOne(WalletTransaction, { where: { operatorId, id }, lock }),
    'wallet transaction',
  );
}
