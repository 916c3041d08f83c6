import type { Database } from '../platform/database/database';
import { FAR_BEHIND, NEWEST_RECORDS, OPERATORS_AND_PROGRESS } from './backlog';
import { BY_INDEX } from './roll-up';
import { roundsOfRecords } from './round-totals';

const IS_FAR_BEHIND = `SELECT FROM ${OPERATORS_AND_PROGRESS} WHERE o.id = $1 AND ${FAR_BEHIND}`;

const RECORDS_OF_LATER_MINUTES = `
  SELECT record_id FROM rollup_minutes m, LATERAL (
    SELECT record_id FROM log_entries WHERE operator_id = $1 AND log_index BETWEEN m.first_index AND m.last_index OFFSET 0
  ) e
  WHERE m.operator_id = $1 AND m.starts_at > $2::timestamptz - interval '1 minute' AND m.first_opened_at < $2`;

/** Nobody leaves with a bet on the table, so an open round has an open session. Joining text keeps the plan off the index of all sessions. */
const STILL_OPEN = `
  SELECT r.created_at FROM sessions s,
    LATERAL (SELECT round_id FROM games WHERE id = s.game_id LIMIT 1) g,
    LATERAL (SELECT created_at FROM rounds WHERE id = g.round_id LIMIT 1) r
  WHERE s.operator_id || '' = $1 AND s.ended_at IS NULL`;

/** One statement, so that a round which ends meanwhile is in one part or the other. */
const OPENINGS = `
  SELECT DISTINCT created_at AS at FROM (
    SELECT created_at FROM (${roundsOfRecords(`${RECORDS_OF_LATER_MINUTES} UNION ALL ${NEWEST_RECORDS}`)}) AS finished
    WHERE finished_at >= $2
    UNION ALL ${STILL_OPEN}
  ) AS open_then
  WHERE created_at < $2 ORDER BY at`;

/** When the rounds that were open at `time` had opened, oldest first. Null while the roll-up is too far behind to tell. */
export function openingsOfRoundsOpenAt(
  database: Database,
  operatorId: string,
  time: Date,
): Promise<Date[] | null> {
  return database.plainTransaction(async (tx) => {
    // Else the planner takes the newest records for a third of the log.
    await tx.query(BY_INDEX);
    if ((await tx.query(IS_FAR_BEHIND, [operatorId])).length > 0) return null;
    return (await tx.query<{ at: Date }>(OPENINGS, [operatorId, time])).map(({ at }) => at);
  });
}
