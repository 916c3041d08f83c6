import type { Sql } from '../../platform/database/database';
import type { WebhookKey } from './webhooks.entities';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 3600_000;
const RETRIED_FOR_MS = 3 * 24 * 3600_000;

/** What a retry keeps of the tries before it. */
export interface Retry {
  index: number;
  attempts: number;
  firstFailedAt: Date;
}

export interface Failure extends Retry {
  eventAt: string;
  at: Date;
}

const OF_WEBHOOK = 'operator_id = $1 AND webhook_id = $2';

/** Those with the fewest tries go first, so that old failures never delay a first retry. */
const DUE = `
  SELECT log_index AS index, attempts, first_failed_at AS "firstFailedAt" FROM webhook_retries
  WHERE ${OF_WEBHOOK} AND due_at <= $3 AND log_index <> ALL ($4::bigint[]) ORDER BY attempts, due_at LIMIT $5`;

const PLAN = `
  INSERT INTO webhook_retries (operator_id, webhook_id, log_index, event_at, first_failed_at, due_at, attempts)
  SELECT DISTINCT ON (index) $1, $2, index, "eventAt", "firstFailedAt", "dueAt", attempts
  FROM json_to_recordset($3)
    AS f (index bigint, "eventAt" timestamptz, "firstFailedAt" timestamptz, "dueAt" timestamptz, attempts integer)
  ORDER BY index, attempts
  ON CONFLICT (operator_id, webhook_id, log_index) DO UPDATE
  SET first_failed_at = excluded.first_failed_at, due_at = excluded.due_at, attempts = excluded.attempts`;

export function isLastTry({ at, firstFailedAt }: Failure): boolean {
  return at.getTime() - firstFailedAt.getTime() >= RETRIED_FOR_MS;
}

/** The events of one webhook that have failed. */
export class Retries {
  private readonly key: string[];

  constructor(
    private readonly sql: Sql,
    { operatorId, id }: WebhookKey,
  ) {
    this.key = [operatorId, id];
  }

  async count(): Promise<number> {
    const [row] = await this.query<{ count: number }>(
      `SELECT count(*) FROM webhook_retries WHERE ${OF_WEBHOOK}`,
    );
    return row?.count ?? 0;
  }

  due(now: Date, except: number[], limit: number): Promise<Retry[]> {
    return this.query(DUE, now, except, limit);
  }

  /** Each pause is about twice the last. Chance spreads out the events that failed together. */
  async plan(failures: Failure[]): Promise<void> {
    const rows = failures.map((failure) => {
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (failure.attempts - 1), LONGEST_PAUSE_MS);
      return { ...failure, dueAt: new Date(failure.at.getTime() + pauseMs * (1 - Math.random() / 4)) };
    });
    if (rows.length > 0) await this.query(PLAN, JSON.stringify(rows));
  }

  async makeAllDue(now: Date): Promise<void> {
    await this.query(`UPDATE webhook_retries SET due_at = $3 WHERE ${OF_WEBHOOK} AND due_at > $3`, now);
  }

  async remove(indexes: number[]): Promise<void> {
    if (indexes.length > 0)
      await this.query(
        `DELETE FROM webhook_retries WHERE ${OF_WEBHOOK} AND log_index = ANY ($3::bigint[])`,
        indexes,
      );
  }

  async removeAll(): Promise<void> {
    await this.query(`DELETE FROM webhook_retries WHERE ${OF_WEBHOOK}`);
  }

  private query<Row>(statement: string, ...values: unknown[]): Promise<Row[]> {
    return this.sql.query<Row>(statement, [...this.key, ...values]);
  }
}
