import type { Sql } from '../platform/database/database';
import { toTotal, type Total } from '../platform/totals';
import type { WalletKey } from '../wallets/postings';

/** Keeps the answer to a balance call, unless a debit or a credit has been answered since it was asked. */
export async function noteBalance(
  sql: Sql,
  { operatorId, playerId, currency }: WalletKey,
  { balance, askedAt }: { balance: number; askedAt: Date },
  now: Date,
): Promise<void> {
  await sql.query(
    `INSERT INTO operator_balances AS b (operator_id, player_id, currency, balance, heard_at, changed_at)
     VALUES ($1, $2, $3, $4, $6, $6) ON CONFLICT (operator_id, player_id, currency)
     DO UPDATE SET balance = $4, heard_at = $6, changed_at = CASE b.balance WHEN $4 THEN b.changed_at ELSE $6 END
     WHERE b.heard_at <= $5`,
    [operatorId, playerId, currency, balance, askedAt, now],
  );
}

const BALANCES = `
  SELECT player_id AS "playerId",
    ((array_agg(balance + amount ORDER BY created_at) FILTER (WHERE type = 'debit'))[1])::text AS before,
    (max(balance) FILTER (WHERE round_closed))::text AS after
  FROM wallet_transactions WHERE operator_id = $1 AND round_id = $2 AND status = 'confirmed' GROUP BY player_id`;

/** Each player's balance before their first debit of a round and after their last credit, as far as the wallet has told it. */
export async function walletBalancesAround(
  sql: Sql,
  operatorId: string,
  roundId: string,
): Promise<Map<string, { balanceBefore?: Total; balanceAfter?: Total }>> {
  const rows = await sql.query<{ playerId: string; before: string | null; after: string | null }>(BALANCES, [
    operatorId,
    roundId,
  ]);
  const total = (text: string | null) => (text === null ? undefined : toTotal(text));
  return new Map(
    rows.map((row) => [row.playerId, { balanceBefore: total(row.before), balanceAfter: total(row.after) }]),
  );
}
