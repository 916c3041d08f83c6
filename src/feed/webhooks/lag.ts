import type { Sql } from '../../platform/database/database';
import { DATE_OF_RECORD, ENTRIES } from '../log-search';

export interface Lag {
  lagSeconds: number;
  retrying: number;
}

interface Row {
  id: string;
  nextAt: string | null;
  oldestRetryAt: Date | null;
  retrying: number;
}

const LAGS = `
  SELECT w.id, retries.*,
    (SELECT ${DATE_OF_RECORD} FROM ${ENTRIES} WHERE e.operator_id = w.operator_id AND e.log_index = w.next_index) AS "nextAt"
  FROM webhooks w, LATERAL (
    SELECT min(event_at) AS "oldestRetryAt", count(*) AS retrying
    FROM webhook_retries WHERE operator_id = w.operator_id AND webhook_id = w.id
  ) retries`;

/** The lag of each of an operator's webhooks, by its id. */
export async function lagsOf(sql: Sql, operatorId: string, nowMs: number): Promise<Map<string, Lag>> {
  const rows = await sql.query<Row>(`${LAGS} WHERE w.operator_id = $1`, [operatorId]);
  return new Map(rows.map((row) => [row.id, lagOf(row, nowMs)]));
}

/** The longest of all operators' active webhooks. */
export async function longestLagSeconds(sql: Sql, nowMs: number): Promise<number> {
  const rows = await sql.query<Row>(`${LAGS} WHERE w.status = 'active'`);
  return rows.reduce((longest, row) => Math.max(longest, lagOf(row, nowMs).lagSeconds), 0);
}

function lagOf({ nextAt, oldestRetryAt, retrying }: Row, nowMs: number): Lag {
  const oldestMs = Math.min(nowMs, Date.parse(nextAt ?? '') || nowMs, oldestRetryAt?.getTime() ?? nowMs);
  return { lagSeconds: Math.ceil((nowMs - oldestMs) / 1000), retrying };
}
