import type { Sql, Transaction } from '../platform/database/database';

export interface ZoneHistory {
  timeZone: string;
  /** Oldest first. */
  changes: { atMs: number; formerZone: string }[];
}

/** Call it in the transaction that changes the operator's zone, with the operator's row locked. */
export async function noteTimeZoneChange(
  tx: Transaction,
  operatorId: string,
  formerZone: string,
  at: Date,
): Promise<void> {
  await tx.query(
    `INSERT INTO time_zone_changes (operator_id, number, at, former_zone)
     SELECT $1, coalesce(max(number), 0) + 1, $2, $3 FROM time_zone_changes WHERE operator_id = $1`,
    [operatorId, at, formerZone],
  );
}

/** The operator's zone, and its changes from a moment on. */
export async function zoneHistoryOf(sql: Sql, operatorId: string, fromMs: number): Promise<ZoneHistory> {
  const [history] = (await sql.query<ZoneHistory>(
    `SELECT time_zone AS "timeZone", (
       SELECT coalesce(json_agg(json_build_object(
         'atMs', (extract(epoch FROM at) * 1000)::bigint, 'formerZone', former_zone) ORDER BY number), '[]')
       FROM time_zone_changes WHERE operator_id = $1 AND at >= $2
     ) AS changes FROM operators WHERE id = $1`,
    [operatorId, new Date(fromMs)],
  )) as [ZoneHistory];
  return history;
}
