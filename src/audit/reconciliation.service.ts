import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { reconcileRounds } from './reconcile-rounds';
import { reconcileWallets } from './reconcile-wallets';
import type { ReconciliationDto } from './reconciliation.dto';
import { Tally } from './tally';

@Injectable()
export class ReconciliationService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Reads in batches and locks nothing, so that play goes on. */
  async reconcile(operatorId: string): Promise<ReconciliationDto> {
    const at = this.clock.date();
    const tally = new Tally();
    await reconcileWallets(this.database, operatorId, tally);
    await reconcileRounds(this.database, operatorId, tally);
    return tally.result(at);
  }
}
