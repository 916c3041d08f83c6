import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { reconcileRounds } from './reconcile-rounds';
import { reconcileWallets } from './reconcile-wallets';
import type { ReconciliationDto } from './reconciliation.dto';
import { Reconciliation } from './reconciliation';

@Injectable()
export class ReconciliationService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Reads in batches and locks nothing, so that play goes on. */
  async reconcile(operatorId: string): Promise<ReconciliationDto> {
    const at = this.clock.date();
    const reconciliation = new Reconciliation();
    await reconcileWallets(this.database, operatorId, reconciliation);
    await reconcileRounds(this.database, operatorId, reconciliation);
    return reconciliation.result(at);
  }
}
