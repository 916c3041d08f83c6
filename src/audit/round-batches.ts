import type { RoundStatus } from '../core/engine/round';
import type { PackedEvents } from '../core/formats/packing';
import { MOVES_OF_ROUND } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { inBatches } from './batches';

export interface AuditedRound {
  id: string;
  at: Date;
  status: RoundStatus;
  currency: string;
  moves: PackedEvents[] | null;
}

const ROUNDS_PER_BATCH = 200;
const DATES_PER_BATCH = 5000;
/** To read across a shorter gap is quicker than to start again. */
const LEAST_GAP_MS = 10_000;

const DATES = `
  SELECT id, created_at AS at, finished_at AS "finishedAt" FROM rounds
  WHERE operator_id = $1 AND (created_at, id) > ($2, $3) AND created_at < $4 ORDER BY created_at, id LIMIT $5`;

/** Periods, oldest first, in which all rounds opened that were open at some time in `period`, and few others. `openings` are those of the rounds open at its start, if known. */
export async function openingPeriods(
  sql: Sql,
  operatorId: string,
  period: Period,
  openings: Date[] | null,
): Promise<Period[]> {
  const { from, to } = period;
  if (!from) return [period];
  if (!openings) return [{ from: await oldestOpenAt(sql, operatorId, from), to }];
  const periods: Required<Period>[] = [];
  for (const at of openings) {
    const [last, next] = [periods.at(-1), new Date(at.getTime() + 1)];
    if (last && at.getTime() - last.to.getTime() < LEAST_GAP_MS) last.to = next;
    else periods.push({ from: at, to: next });
  }
  return [...periods, period];
}

/** When the oldest round that was still open at `time` was opened; `time` itself if none was. It reads all before. */
async function oldestOpenAt(sql: Sql, operatorId: string, time: Date): Promise<Date> {
  const scan = { operatorId, to: time, lowestId: '', size: DATES_PER_BATCH };
  for await (const rows of inBatches<{ id: string; at: Date; finishedAt: Date | null }>(sql, DATES, scan)) {
    const open = rows.find(({ finishedAt }) => finishedAt === null || finishedAt >= time);
    if (open) return open.at;
  }
  return time;
}

/**
 * The rounds that opened in a period, oldest first, with `columns` of the round `r` and its table `t`. One
 * statement reads all of a round, so that its parts agree even while it is being played.
 */
export function roundBatches<More>(sql: Sql, operatorId: string, period: Period, columns = 'NULL') {
  const statement = `
    SELECT r.id, r.created_at AS at, r.status, t.currency, ${MOVES_OF_ROUND} AS moves, ${columns}
    FROM (
      SELECT * FROM rounds WHERE operator_id = $1 AND (created_at, id) > ($2, $3) AND created_at < $4
      ORDER BY created_at, id LIMIT $5
    ) r, LATERAL (SELECT * FROM tables WHERE id = r.table_id LIMIT 1) t
    ORDER BY r.created_at, r.id`;
  return inBatches<AuditedRound & More>(sql, statement, {
    ...period,
    operatorId,
    lowestId: '',
    size: ROUNDS_PER_BATCH,
  });
}
