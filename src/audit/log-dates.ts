import type { Span } from '../core/fairness/merkle';
import { DATE_OF_RECORD, DISORDER_MS, ENTRIES, positionAtTime } from '../feed/log-search';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';

const RECORDS_PER_BATCH = 5000;

const AROUND_TIME = `
  SELECT min(e.log_index) FILTER (WHERE ${DATE_OF_RECORD} >= $4) AS "firstFrom",
    max(e.log_index) FILTER (WHERE ${DATE_OF_RECORD} < $4) AS "lastBefore"
  FROM ${ENTRIES} WHERE e.operator_id = $1 AND e.log_index >= $2 AND e.log_index < $3`;

/** The shortest range of a log of `size` records that holds all which are dated in a period. */
export async function spanOfPeriod(
  sql: Sql,
  operatorId: string,
  size: number,
  { from, to }: Period,
): Promise<Span> {
  const start = from ? (await edgesAt(sql, operatorId, size, from)).firstFrom : 0;
  const end = to ? (await edgesAt(sql, operatorId, size, to)).lastBefore + 1 : size;
  return { from: start, to: Math.max(start, end) };
}

/** The first record that is dated at `time` or later, and the last that is dated before. The log's order is not quite that of its dates. */
async function edgesAt(sql: Sql, operatorId: string, size: number, time: Date) {
  const start = await positionAtTime(sql, operatorId, size, time.getTime() - DISORDER_MS);
  const end = await positionAtTime(sql, operatorId, size, time.getTime() + DISORDER_MS);
  const edges = { firstFrom: end, lastBefore: start - 1 };
  for (let next = start; next < end; next += RECORDS_PER_BATCH) {
    const values = [operatorId, next, Math.min(end, next + RECORDS_PER_BATCH), time.toISOString()];
    const [found] = await sql.query<Record<keyof typeof edges, number | null>>(AROUND_TIME, values);
    edges.firstFrom = Math.min(edges.firstFrom, found?.firstFrom ?? end);
    edges.lastBefore = found?.lastBefore ?? edges.lastBefore;
  }
  return edges;
}
