import type { Sql } from '../platform/database/database';

// A player has one open session at most, and cannot leave it with an open bet.
const OPEN_STAKES = `
  SELECT e.currency, -sum(e.amount)::bigint AS amount
  FROM sessions s
  JOIN games g ON g.id = s.game_id
  JOIN ledger_entries e ON e.round_id = g.round_id
  WHERE s.operator_id = $1 AND s.player_id = $2 AND s.ended_at IS NULL
    AND e.player_id = s.player_id AND e.type IN ('stake', 'refund')
  GROUP BY e.currency`;

/** What a player has staked from their Pitboss wallets in a round that has not ended, by currency. */
export async function openStakesOf(
  sql: Sql,
  operatorId: string,
  playerId: string,
): Promise<Map<string, number>> {
  const rows = await sql.query<{ currency: string; amount: number }>(OPEN_STAKES, [operatorId, playerId]);
  return new Map(rows.map(({ currency, amount }) => [currency, amount]));
}
