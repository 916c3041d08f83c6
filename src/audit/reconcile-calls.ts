import { CALLS_BY_TIME, type AuditedCall } from '../funding/transaction-reader';
import type { Sql } from '../platform/database/database';
import { inBatches } from './batches';
import type { Reconciliation } from './reconciliation';

const CALLS_PER_BATCH = 1000;
const OVERDUE_AFTER_MS = 60_000;

/** Each call to the operator's wallet that was made in the period, by itself. `reconcileRounds` holds them against events. */
export async function reconcileCalls(
  sql: Sql,
  operatorId: string,
  reconciliation: Reconciliation,
  now: Date,
): Promise<void> {
  const scan = { ...reconciliation.period, operatorId, lowestId: '', size: CALLS_PER_BATCH };
  for await (const calls of inBatches<AuditedCall>(sql, CALLS_BY_TIME, scan)) {
    for (const call of calls) {
      const { id: transactionId, type, status, playerId, roundId, currency, amount } = call;
      const fault = faultOf(call, now);
      if (fault) {
        const detail = `This ${type} of ${amount} ${fault}`;
        reconciliation.disagree({ kind: 'wallet_call', transactionId, playerId, roundId, currency, detail });
      }
      const totals = reconciliation.totalsOf(currency);
      if (type === 'debit' && status === 'confirmed') totals.debited += BigInt(amount);
      if (type === 'credit') totals.credited += BigInt(amount);
      reconciliation.checked.walletCalls++;
    }
  }
}

function faultOf(
  { type, status, at, attempts, lastError, explained }: AuditedCall,
  now: Date,
): string | null {
  if (!explained) {
    if (type === 'rollback') return 'matches no debit that was rolled back.';
    return status === 'rolled_back'
      ? 'was not played, but has not exactly one rollback.'
      : "has no round that the operator's wallet funds.";
  }
  if (status === 'held')
    return 'is held since a recovery. Compare it with the wallet, then send it or close it.';
  if (status !== 'pending' || now.getTime() - at.getTime() < OVERDUE_AFTER_MS) return null;
  return `is overdue: pending since ${at.toISOString()}, with ${attempts} sent. ${lastError ?? ''}`.trim();
}
