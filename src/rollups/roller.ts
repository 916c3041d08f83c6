import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Database } from '../platform/database/database';
import { forEachOperator } from '../platform/each-operator';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Repeater } from '../platform/repeater';
import { BACKLOG, OPERATORS_AND_PROGRESS } from './backlog';
import { rollUp } from './roll-up';

/** A report reads the newest rounds itself, so this bounds its work, and not its age. */
const PAUSE_MS = 2000;
const STEP_LIMIT_MS = 60_000;

const BEHIND = `
  SELECT o.id FROM ${OPERATORS_AND_PROGRESS} WHERE ${BACKLOG} > 0 OR p.time_zone <> o.time_zone OR p.days_from IS NOT NULL`;
const LONGEST_BACKLOG = `SELECT coalesce(max(${BACKLOG}), 0) AS records FROM ${OPERATORS_AND_PROGRESS}`;

/** Adds finished rounds to the sums that reports read, off the hot path. Every instance runs one, and none remembers anything. */
@Injectable()
export class Roller implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly repeater: Repeater;

  constructor(
    private readonly database: Database,
    log: Log,
    metrics: Metrics,
  ) {
    this.repeater = new Repeater('rollup', log, async () => {
      const startedMs = performance.now();
      // A long history takes at most half the time of one connection.
      return (await this.step()) ? performance.now() - startedMs : PAUSE_MS;
    });
    metrics.gauge(
      'pitboss_rollup_backlog_records',
      "The most records of one operator's log that are not yet in the sums for reports.",
      async () => (await database.query<{ records: number }>(LONGEST_BACKLOG))[0]?.records ?? 0,
    );
  }

  onApplicationBootstrap(): void {
    this.repeater.runWithin(PAUSE_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.repeater.stop();
  }

  /** One step for each operator that is behind. Returns whether more is waiting. */
  async step(): Promise<boolean> {
    return (await forEachOperator(this.database, BEHIND, (id) => this.stepFor(id))).includes(true);
  }

  private stepFor(operatorId: string): Promise<boolean> {
    // A commit that is lost is simply made again.
    return this.database.lightTransaction(async (tx) => {
      await tx.query(`SET LOCAL statement_timeout = ${STEP_LIMIT_MS}`);
      return rollUp(tx, operatorId);
    }, STEP_LIMIT_MS);
  }
}
