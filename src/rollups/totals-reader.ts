import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Call } from '../access/call';
import { readCancellably } from '../platform/database/cancellable';
import { Database } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { FairQueue } from '../platform/sharing/fair-queue';
import type { Bounds } from './bounds';
import { TotalsView } from './totals-view';

const READ_LIMIT_MS = 60_000;
const POOL_FOR_TWO_READS = 8;

/** Lends reports a view of the totals. It is cancelled if the caller hangs up. */
@Injectable()
export class TotalsReader implements OnModuleDestroy {
  private readonly reads: FairQueue;
  private stopping = false;

  constructor(private readonly database: Database) {
    // Reports hold few of the connections that play needs, and an operator's reports only one.
    const atOnce = database.connections.pool.options.max >= POOL_FOR_TWO_READS ? 2 : 1;
    this.reads = new FairQueue({ atOnce, waiting: 64, waitMs: READ_LIMIT_MS });
  }

  read<Result>(call: Call, period: Bounds, work: (view: TotalsView) => Promise<Result>): Promise<Result> {
    return this.reads.run(call, () => {
      if (this.stopping) throw Problem.stopping();
      return readCancellably(this.database, { signal: call.signal, limitMs: READ_LIMIT_MS }, async (tx) =>
        work(await TotalsView.open(tx, call.operatorId, period)),
      );
    });
  }

  onModuleDestroy(): void {
    this.stopping = true;
  }
}
