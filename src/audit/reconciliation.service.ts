import { Injectable } from '@nestjs/common';
import { headingOf } from '../operators/report-heading';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { openingsOfRoundsOpenAt } from '../rollups/open-rounds';
import { reconcileCalls } from './reconcile-calls';
import { reconcileLimits } from './reconcile-limits';
import { reconcileRounds } from './reconcile-rounds';
import { reconcileWallets } from './reconcile-wallets';
import type { ReconciliationDto } from './reconciliation.dto';
import { Reconciliation } from './reconciliation';

@Injectable()
export class ReconciliationService {
  constructor(
    private readonly clock: Clock,
    private readonly database: Database,
  ) {}

  /** Reads in batches and locks nothing, so that play goes on. */
  async reconcile(sql: Sql, operatorId: string, period: Period): Promise<ReconciliationDto> {
    const at = this.clock.date();
    const reconciliation = new Reconciliation(period);
    await reconcileWallets(sql, operatorId, reconciliation);
    const openings = period.from
      ? await openingsOfRoundsOpenAt(this.database, operatorId, period.from)
      : null;
    await reconcileRounds(sql, operatorId, reconciliation, openings);
    await reconcileCalls(sql, operatorId, reconciliation, at);
    await reconcileLimits(sql, operatorId, at.getTime(), reconciliation);
    return reconciliation.result(await headingOf(sql, operatorId, period, at));
  }
}
