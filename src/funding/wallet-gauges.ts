import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { Metrics } from '../platform/metrics';

const UNFINISHED = 'SELECT count(*), min(created_at) AS oldest FROM wallet_transactions WHERE status = $1';

@Injectable()
export class WalletGauges {
  constructor(database: Database, clock: Clock, metrics: Metrics) {
    const read = async (status: 'pending' | 'held') =>
      (await database.query<{ count: number; oldest: Date | null }>(UNFINISHED, [status]))[0]!;
    metrics.gauge(
      'pitboss_wallet_calls_pending',
      "Calls that operators' wallets have yet to confirm.",
      async () => (await read('pending')).count,
    );
    metrics.gauge(
      'pitboss_wallet_calls_held',
      'Wallet calls that wait for an admin.',
      async () => (await read('held')).count,
    );
    metrics.gauge(
      'pitboss_wallet_oldest_pending_seconds',
      'The age of the oldest pending wallet call.',
      async () => {
        const { oldest } = await read('pending');
        return oldest ? Math.max(0, clock.now() - oldest.getTime()) / 1000 : 0;
      },
    );
  }
}
