import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Call } from '../access/call';
import { Database } from '../platform/database/database';
import { LongReads } from '../platform/database/long-reads';
import type { Bounds } from './bounds';
import { TotalsView } from './totals-view';

const POOL_FOR_TWO_READS = 8;

/** Lends reports a view of the totals. */
@Injectable()
export class TotalsReader implements OnModuleDestroy {
  private readonly reads: LongReads;

  constructor(database: Database) {
    // Of two, an operator's reports get only one.
    this.reads = new LongReads(database, database.connections.pool.options.max >= POOL_FOR_TWO_READS ? 2 : 1);
  }

  read<Result>(call: Call, period: Bounds, work: (view: TotalsView) => Promise<Result>): Promise<Result> {
    return this.reads.run(call, async (tx) => work(await TotalsView.open(tx, call.operatorId, period)));
  }

  onModuleDestroy(): void {
    this.reads.close();
  }
}
