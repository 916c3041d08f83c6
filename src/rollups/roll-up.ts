import type { Sql } from '../platform/database/database';
import { logSize } from '../records/stored-tree';
import { dayOf, nameOfDay, startOfDay } from './days';
import { PLAYER_TOTALS, roundsOfRecords, TABLE_TOTALS, totalsOfRounds, type Totals } from './round-totals';

const BATCH_RECORDS = 5000;

/** Each row of a round is found by its key, whatever the statistics say. Compiling a plan would take longer than running it. */
export const BY_INDEX =
  'SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off';

const TRY_LOCK = `SELECT pg_try_advisory_xact_lock(hashtextextended('pitboss rollup ' || $1, 0)) AS mine`;

/** The day of the first or the last rounds that were rolled up. It is null if there are none. */
const edgeDay = (edge: 'min' | 'max', zone: string) =>
  dayOf(`SELECT ${edge}(starts_at) FROM rollup_minutes WHERE operator_id = $1`, zone);

/** The dates of one moment in two zones are at most two days apart, so no sum of the former zone is past `days_from`. */
const BEGIN = `
  INSERT INTO rollup_progress AS p (operator_id, next_index, time_zone)
  SELECT id, 0, time_zone FROM operators WHERE id = $1
  ON CONFLICT (operator_id) DO UPDATE SET time_zone = excluded.time_zone,
    days_from = CASE p.time_zone WHEN excluded.time_zone THEN p.days_from ELSE ${edgeDay('max', 'excluded.time_zone')} + 3 END
  RETURNING next_index AS "nextIndex", time_zone AS "timeZone", (days_from - 1)::text AS "staleDay"`;

const binOf = (length: string) => `date_bin('${length}', finished_at, 'epoch')`;

function add(totals: Totals): string {
  const { table, keys, sums } = totals;
  return `
    INSERT INTO ${table} AS t (operator_id, span, starts_at, ${[...keys, ...sums].join()})
    SELECT $1, span, starts_at, ${keys.join()}, ${sumsOf(totals)}
    FROM ${totalsOfRounds(totals, 'TABLE batch')}, LATERAL (VALUES
      ('minute', ${binOf('1 minute')}), ('quarter', ${binOf('15 minutes')}), ('day', ${nameOfDay(dayOf('finished_at', '$4'))})
    ) AS bucket (span, starts_at)
    GROUP BY span, starts_at, ${keys.join()}
    ON CONFLICT (operator_id, span, starts_at, ${keys.join()})
    DO UPDATE SET ${sums.map((sum) => `${sum} = t.${sum} + excluded.${sum}`).join()}`;
}

const ADD_BATCH = `
  WITH batch AS MATERIALIZED (${roundsOfRecords(
    'SELECT log_index, record_id FROM log_entries WHERE operator_id = $1 AND log_index >= $2 AND log_index < $3',
  )}),
  of_tables AS (${add(TABLE_TOTALS)}), of_players AS (${add(PLAYER_TOTALS)}), minutes AS (
    INSERT INTO rollup_minutes AS m (operator_id, starts_at, first_opened_at, first_index, last_index)
    SELECT $1, ${binOf('1 minute')}, min(created_at), min(log_index), max(log_index) FROM batch GROUP BY 2
    ON CONFLICT (operator_id, starts_at)
    DO UPDATE SET first_opened_at = least(m.first_opened_at, excluded.first_opened_at), last_index = excluded.last_index
  )
  UPDATE rollup_progress SET next_index = $3 WHERE operator_id = $1`;

const DAY_IS_DONE = `
  UPDATE rollup_progress SET days_from = CASE WHEN $2::date > ${edgeDay('min', 'time_zone')} - 2 THEN $2::date END
  WHERE operator_id = $1`;

/**
 * One step for an operator: the next batch of the log, and after a change of zone, one earlier day. Call it in a
 * transaction. Returns whether more is waiting; false if another instance is at it.
 */
export async function rollUp(tx: Sql, operatorId: string): Promise<boolean> {
  const [turn] = await tx.query<{ mine: boolean }>(TRY_LOCK, [operatorId]);
  if (!turn?.mine) return false;
  await tx.query(BY_INDEX);
  type Progress = { nextIndex: number; timeZone: string; staleDay: string | null };
  const [{ nextIndex, timeZone, staleDay }] = (await tx.query(BEGIN, [operatorId])) as [Progress];
  const size = await logSize(tx, operatorId);
  const end = Math.min(size, nextIndex + BATCH_RECORDS);
  if (end > nextIndex) await tx.query(ADD_BATCH, [operatorId, nextIndex, end, timeZone]);
  if (staleDay) await remakeDay(tx, operatorId, staleDay, timeZone);
  return end < size || staleDay !== null;
}

/** Every zone's days begin on a quarter of an hour, so their sums can be made from those of the quarters. */
async function remakeDay(tx: Sql, operatorId: string, day: string, timeZone: string): Promise<void> {
  const name = nameOfDay('$2::date');
  for (const totals of [TABLE_TOTALS, PLAYER_TOTALS]) {
    const { table, keys, sums } = totals;
    await tx.query(`DELETE FROM ${table} WHERE operator_id = $1 AND span = 'day' AND starts_at = ${name}`, [
      operatorId,
      day,
    ]);
    await tx.query(
      `INSERT INTO ${table} (operator_id, span, starts_at, ${[...keys, ...sums].join()})
       SELECT $1, 'day', ${name}, ${keys.join()}, ${sumsOf(totals)} FROM ${table}
       WHERE operator_id = $1 AND span = 'quarter'
         AND starts_at >= ${startOfDay('$2::date', '$3')} AND starts_at < ${startOfDay('$2::date + 1', '$3')}
       GROUP BY ${keys.join()}`,
      [operatorId, day, timeZone],
    );
  }
  await tx.query(DAY_IS_DONE, [operatorId, day]);
}

function sumsOf({ sums }: Totals): string {
  return sums.map((sum) => `sum(${sum})`).join();
}
