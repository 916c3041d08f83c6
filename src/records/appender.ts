import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Database } from '../platform/database/database';
import { forEachOperator } from '../platform/each-operator';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Repeater } from '../platform/repeater';
import { appendBatch, BATCH_RECORDS } from './append-batch';

const PAUSE_MS = 1000;
/** While records keep coming the batches are kept small, since moves wait for the CPU that one takes. */
const BUSY_PAUSE_MS = 250;
const BUSY_RECORDS = 400;
const VACUUM_AFTER_RECORDS = 10_000;

/** Hops from operator to operator along the index, so that a long queue costs no more than a short one. */
const QUEUED_OPERATORS = `
  WITH RECURSIVE queued (id) AS (
    SELECT min(operator_id) FROM unlogged_records
    UNION ALL
    SELECT (SELECT min(operator_id) FROM unlogged_records WHERE operator_id > queued.id) FROM queued WHERE id IS NOT NULL
  )
  SELECT id FROM queued WHERE id IS NOT NULL`;
const QUEUE_ENDS = 'SELECT min(id) AS oldest, max(id) AS newest FROM unlogged_records WHERE operator_id = $1';
const LAG =
  'SELECT coalesce(extract(epoch FROM now() - min(queued_at)), 0)::float8 AS seconds FROM unlogged_records';

/** Adds records to their operator's Merkle log, off the hot path. Every instance runs one, and they take turns. */
@Injectable()
export class Appender implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly repeater: Repeater;
  private readonly batches = new Map<string, Promise<number>>();
  private appendedSinceVacuum = 0;

  constructor(
    private readonly database: Database,
    log: Log,
    metrics: Metrics,
  ) {
    this.repeater = new Repeater('appender', log, () => this.appendForAll());
    metrics.gauge(
      'pitboss_log_lag_seconds',
      'Age of the oldest record not yet in the Merkle log.',
      async () => {
        const [lag] = await database.query<{ seconds: number }>(LAG);
        return lag?.seconds ?? 0;
      },
    );
  }

  onApplicationBootstrap(): void {
    this.repeater.runWithin(PAUSE_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.repeater.stop();
  }

  /** Returns once the log holds every record that was committed before the call. */
  async catchUp(operatorId: string): Promise<void> {
    let target: number | undefined;
    for (;;) {
      const [queue] = await this.database.query<{ oldest: number | null; newest: number }>(QUEUE_ENDS, [
        operatorId,
      ]);
      if (!queue || queue.oldest === null || queue.oldest > (target ??= queue.newest)) return;
      await this.appendOnce(operatorId);
    }
  }

  /** Callers share a batch: waiting for the lock side by side would take up the pool. */
  private appendOnce(operatorId: string): Promise<number> {
    let batch = this.batches.get(operatorId);
    if (!batch) {
      batch = this.database
        .transaction((tx) => appendBatch(tx, operatorId))
        .finally(() => this.batches.delete(operatorId));
      this.batches.set(operatorId, batch);
    }
    return batch;
  }

  private async appendForAll(): Promise<number> {
    const batches = await forEachOperator(this.database, QUEUED_OPERATORS, (id) => this.appendOnce(id));
    this.appendedSinceVacuum += batches.reduce((sum, records) => sum + records, 0);
    const largest = batches.reduce((most, records) => Math.max(most, records), 0);
    // The embedded database has no autovacuum, and every row of the queue ends up dead.
    if (this.database.embedded && this.appendedSinceVacuum >= VACUUM_AFTER_RECORDS) {
      this.appendedSinceVacuum = 0;
      await this.database.query('VACUUM unlogged_records');
    }
    if (largest >= BATCH_RECORDS) return 0;
    return largest >= BUSY_RECORDS ? BUSY_PAUSE_MS : PAUSE_MS;
  }
}
