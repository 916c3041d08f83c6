import type { Sql } from '../platform/database/database';
import type { Total } from '../platform/totals';
import { Tally, type Flow } from './tally';

export interface Account {
  operatorId: string;
  playerId: string;
  currency: string;
  /** A session that is about to stake. Its pending debits are left out, since its game counts them. */
  stakingSessionId?: string;
}

export interface Usage {
  tally: Tally;
  /** When the first of it happened; infinite if nothing did. */
  firstMs: number;
}

/** What the rows `t` of `wallet_transactions` mean for limits, as the flows `f`. A credit counts whether or not it has arrived. */
export const OPERATOR_FLOWS = `
  wallet_transactions t JOIN LATERAL (VALUES
    ('debit', 'stake', t.amount), ('credit', 'refund', t.refunded), ('credit', 'payout', t.amount - t.refunded)
  ) AS f (source, type, amount)
  ON f.source = t.type AND f.amount > 0 AND (t.type = 'credit' OR t.status IN ('pending', 'confirmed'))`;

/**
 * The flows of both kinds of funding. `place` orders those of one millisecond. Entries are found by their player alone:
 * for an operator that the statistics do not know yet, the plan would scan all of that operator's.
 */
const flowsOfPlay = (entries: string, transactions: string) => `
  SELECT at, id AS place, type, abs(amount) AS amount, round_id FROM ledger_entries
  WHERE player_id = $2 AND currency = $3 AND type IN ('stake', 'refund', 'payout') AND ${entries}
  UNION ALL
  SELECT t.created_at, array_position(ARRAY['stake', 'refund', 'payout'], f.type), f.type, f.amount, t.round_id
  FROM ${OPERATOR_FLOWS}
  WHERE t.operator_id = $1 AND t.player_id = $2 AND t.currency = $3 AND ${transactions}
    AND (t.type = 'debit' AND t.status = 'pending' AND t.session_id = $5) IS NOT TRUE`;

// A player's entries are indexed by their ids, which follow their dates to within seconds. So the search goes back to
// an hour before the period, and no further. The sum in that search keeps the planner to the player's own index.
const ENTRIES_OF_PERIOD = `at >= $4 AND id > coalesce((
  SELECT id FROM ledger_entries WHERE player_id = $2 AND at + interval '1 hour' < $4 ORDER BY id DESC LIMIT 1), 0)`;

/** A player is in one round at a time, so only the period's first round can have begun before it. That one is read whole. */
const PLAY = `
  WITH flows AS MATERIALIZED (${flowsOfPlay(ENTRIES_OF_PERIOD, 't.created_at >= $4')}),
    first AS MATERIALIZED (SELECT round_id FROM flows ORDER BY at, place LIMIT 1)
  SELECT * FROM (${flowsOfPlay('round_id = (TABLE first)', 't.round_id = (TABLE first)')}) AS first_round
  UNION ALL
  SELECT NULL, NULL, type, sum(amount), NULL FROM flows WHERE round_id <> (TABLE first) GROUP BY type
  ORDER BY at NULLS LAST, place`;

const DEPOSITS = `
  SELECT min(created_at) AS at, 'deposit' AS type, sum(amount) AS amount, NULL AS round_id FROM transfers
  WHERE operator_id = $1 AND player_id = $2 AND currency = $3 AND created_at >= $4 AND type = 'deposit' HAVING count(*) > 0`;

interface Row {
  /** Null for the sum of the later rounds. */
  at: Date | null;
  type: Flow['type'];
  amount: Total | string;
  round_id: string | null;
}

/** What a player has staked and got back, or deposited, from a moment on. It reads nothing of a longer history. */
export async function usageSince(
  sql: Sql,
  of: 'play' | 'deposits',
  { operatorId, playerId, currency, stakingSessionId }: Account,
  fromMs: number,
): Promise<Usage> {
  const values = [operatorId, playerId, currency, new Date(fromMs)];
  const rows = await (of === 'play'
    ? sql.query<Row>(PLAY, [...values, stakingSessionId ?? null])
    : sql.query<Row>(DEPOSITS, values));
  const tally = new Tally();
  let firstMs = Infinity;
  for (const { at, type, amount, round_id: roundId } of rows) {
    tally.add({ type, amount: BigInt(amount), roundId });
    const atMs = at?.getTime() ?? Infinity;
    if (atMs < fromMs) tally.restart();
    else firstMs = Math.min(firstMs, atMs);
  }
  return { tally, firstMs };
}
