import { In } from 'typeorm';
import type { Connection, Transaction } from '../platform/database/database';
import { Identifiers } from '../platform/identifiers';
import { given, mapPage, newestFirst, type Page } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import type { AdjustmentQuery } from './adjustment.dto';
import type { TransferQuery } from './transfer.dto';
import type { Adjustment, Transfer } from './wallets.entities';

/** The references of transfers, or of adjustments. Each moves money once, ever. */
export class References<Row extends Transfer | Adjustment> extends Identifiers {
  constructor(
    private readonly kind: 'transfer' | 'adjustment',
    private readonly entity: new () => Row,
  ) {
    super(kind, `${kind}s`, 'reference');
  }

  /** The row that a request with these terms repeats, or null if its reference is new. Call `lock` first. */
  async repeated(
    tx: Transaction,
    operatorId: string,
    reference: string,
    terms: Partial<Row>,
  ): Promise<Row | null> {
    const { ids } = await this.find(tx, operatorId, reference);
    if (ids.length === 0) return null;
    const earlier = await tx.manager
      .createQueryBuilder(this.entity, 'earlier')
      .where({ operatorId, id: In(ids) })
      .orderBy('earlier.createdAt')
      .getMany();
    const names = Object.keys(terms) as (keyof Row)[];
    const same = earlier.find((row) => names.every((name) => row[name] === terms[name]));
    if (same) return same;
    throw new Problem(
      'already_exists',
      `Another ${this.kind}, ${ids[0]}, has this reference. Give each ${this.kind} its own.`,
    );
  }

  /** Newest first. `withPlus` is as for `search`. */
  async page<Item>(
    connection: Connection,
    operatorId: string,
    query: TransferQuery & AdjustmentQuery,
    withPlus: string | null,
    view: (row: Row) => Item,
  ): Promise<Page<Item>> {
    const { reference, playerId, roundId, keyId, from = '-infinity', to = 'infinity' } = query;
    const named = reference ? await this.search(connection, operatorId, reference, withPlus) : undefined;
    const rows = connection.manager
      .createQueryBuilder(this.entity, 'made')
      .where(given({ operatorId, id: named && In(named.ids), playerId, roundId, keyId }))
      .andWhere('made.createdAt >= :from AND made.createdAt < :to', { from, to });
    return { ...mapPage(await newestFirst(rows, query), view), warnings: named?.warnings };
  }
}
