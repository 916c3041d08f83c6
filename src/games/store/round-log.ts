import type { RoundEvent } from '../../core/engine/events';
import { unpackEvents, type PackedEvents } from '../../core/formats/packing';
import type { Sql } from '../../platform/database/database';

/** An SQL expression for the moves of the round `r`, as a JSON list of `PackedEvents`. */
export const MOVES_OF_ROUND = `(
  SELECT json_agg(json_build_object(
    'roundId', m.round_id, 'firstSeq', m.first_seq, 'at', (extract(epoch FROM m.at) * 1000)::bigint, 'events', m.events
  ) ORDER BY m.version)
  FROM moves m
  WHERE m.operator_id = r.operator_id AND m.game_id = r.game_id
    AND m.version BETWEEN r.first_version AND coalesce(r.last_version, 9223372036854775807)
    AND m.round_id = r.id
)`;

/** An SQL expression for the cause of the void round `r`. It is in the last event of the round's last move. */
export const VOID_CAUSE_OF_ROUND = `(
  SELECT m.events -> -1 ->> 1 FROM moves m
  WHERE m.operator_id = r.operator_id AND m.game_id = r.game_id AND m.version = r.last_version
)`;

/** A statement for the `player_id` and `amount` of each bet that was taken back in the finished round `r`, with its side bets. */
export const TAKEN_BACK_IN_ROUND = `
  SELECT b.player_id, b.amount + (
    SELECT coalesce(sum(side.value::bigint), 0)
    FROM moves m, json_array_elements(m.events) AS event, json_each_text(event -> -1 -> 'sideBets') AS side
    WHERE m.operator_id = r.operator_id AND m.game_id = r.game_id AND m.version BETWEEN r.first_version AND r.last_version
      AND event ->> 0 = 'bet_withdrawn' AND event ->> 1 = b.id
  ) AS amount
  FROM bets b WHERE b.round_id = r.id AND b.withdrawn`;

export function unpackRound(moves: PackedEvents[] | null): RoundEvent[] {
  return (moves ?? []).flatMap(unpackEvents);
}

/** The whole logs of these rounds, by round id, in one query. */
export async function readRoundLogs(
  sql: Sql,
  roundIds: readonly string[],
): Promise<Map<string, RoundEvent[]>> {
  const rows = await sql.query<{ id: string; moves: PackedEvents[] | null }>(
    `SELECT r.id, ${MOVES_OF_ROUND} AS moves FROM rounds r WHERE r.id = ANY ($1)`,
    [roundIds],
  );
  return new Map(rows.map(({ id, moves }) => [id, unpackRound(moves)]));
}
