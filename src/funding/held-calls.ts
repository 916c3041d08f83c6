import type { Sql } from '../platform/database/database';

/** A period in which an operator's wallet may have had calls that this database has lost. */
export interface WalletToReconcile {
  operatorId: string;
  heldCalls: number;
  from: Date;
  to: Date;
}

// From the first call of the oldest round with a held one. But no later than the last that the database knew before
// the recovery, or, if it knew none, than the operator's making.
const PERIODS = `
  SELECT w.operator_id AS "operatorId", held.count AS "heldCalls", $2::timestamptz AS to, least(held.since, coalesce(
    (SELECT max(created_at) FROM wallet_transactions WHERE operator_id = w.operator_id AND created_at < $1),
    (SELECT created_at FROM operators WHERE id = w.operator_id))) AS from
  FROM operator_wallets w, LATERAL (
    SELECT count(*), min((
      SELECT min(created_at) FROM wallet_transactions WHERE operator_id = h.operator_id AND round_id = h.round_id)) AS since
    FROM wallet_transactions h WHERE h.operator_id = w.operator_id AND h.status = 'held'
  ) AS held ORDER BY w.operator_id`;

/** After a restore the lost history may have paid any of the pending calls, under another id. So they wait for an admin. */
export async function holdPendingCalls(
  tx: Sql,
  recoveryBegan: Date,
  now: Date,
): Promise<WalletToReconcile[]> {
  await tx.query(`UPDATE wallet_transactions SET status = 'held' WHERE status = 'pending'`);
  return tx.query(PERIODS, [recoveryBegan, now]);
}
