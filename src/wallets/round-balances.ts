import type { Sql } from '../platform/database/database';
import { toTotal, type Total } from '../platform/totals';

const BALANCES = `
  SELECT player_id AS "playerId",
    (array_agg(balance_after - amount ORDER BY id))[1]::text AS before,
    (array_agg(balance_after ORDER BY id DESC))[1]::text AS after
  FROM ledger_entries WHERE operator_id = $1 AND round_id = $2 GROUP BY player_id`;

/** Each player's balance before their first ledger entry of a round, and after their last. */
export async function balancesAround(
  sql: Sql,
  operatorId: string,
  roundId: string,
): Promise<Map<string, { balanceBefore: Total; balanceAfter: Total }>> {
  const rows = await sql.query<{ playerId: string; before: string; after: string }>(BALANCES, [
    operatorId,
    roundId,
  ]);
  return new Map(
    rows.map((row) => [
      row.playerId,
      { balanceBefore: toTotal(row.before), balanceAfter: toTotal(row.after) },
    ]),
  );
}
