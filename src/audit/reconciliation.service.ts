import { Injectable } from '@nestjs/common';
import { headingOf } from '../operators/report-heading';
import { Clock } from '../platform/clock/clock';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { reconcileCalls } from './reconcile-calls';
import { reconcileLimits } from './reconcile-limits';
import { reconcileRounds } from './reconcile-rounds';
import { reconcileWallets } from './reconcile-wallets';
import type { ReconciliationDto } from './reconciliation.dto';
import { Reconciliation } from './reconciliation';

@Injectable()
export class ReconciliationService {
  constructor(private readonly clock: Clock) {}

  /** Reads in batches and locks nothing, so that play goes on. */
  async reconcile(sql: Sql, operatorId: string, period: Period): Promise<ReconciliationDto> {
    const at = this.clock.date();
    const reconciliation = new Reconciliation(period);
    await reconcileWallets(sql, operatorId, reconciliation);
    await reconcileRounds(sql, operatorId, reconciliation);
    await reconcileCalls(sql, operatorId, reconciliation, at);
    await reconcileLimits(sql, operatorId, at.getTime(), reconciliation);
    return reconciliation.result(await headingOf(sql, operatorId, period, at));
  }
}
