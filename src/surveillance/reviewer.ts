import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Call } from '../access/call';
import { DATE_OF_RECORD, ENTRIES } from '../feed/log-search';
import { Lane } from '../odds/lane';
import { Database } from '../platform/database/database';
import { forEachOperator } from '../platform/each-operator';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Repeater } from '../platform/repeater';
import type { Claimant } from '../platform/sharing/fair-queue';
import { MerkleLog } from '../records/merkle-log';
import { sizeOfLog } from '../records/stored-tree';
import { BATCH_ROUNDS, reviewStep, type Step } from './review-step';

/** A report catches up by itself, so these only bound how much is left for it. Longer pauses make fewer writes. */
const FIRST_PAUSE_MS = 30_000;
const PAUSE_MS = 10_000;
const BUSY_PAUSE_MS = 1000;
const BUSY_ROUNDS = BATCH_ROUNDS / 5;
const LONGEST_CATCH_UP_MS = 4000;
const VACUUM_AFTER_ROUNDS = 2000;

const BACKLOGS = `
  SELECT o.id, ${sizeOfLog('o.id')}
    - coalesce((SELECT next_index FROM review_progress WHERE operator_id = o.id), 0) AS records
  FROM operators o`;
const BEHIND = `SELECT id FROM (${BACKLOGS}) AS backlog WHERE records > 0`;
const LONGEST_BACKLOG = `SELECT coalesce(max(records), 0) AS records FROM (${BACKLOGS}) AS backlog`;

const STANDING = `
  SELECT coalesce(p.unread_rounds, 0) AS "unreadRounds", coalesce(p.next_index, 0) AS next, (
    SELECT ${DATE_OF_RECORD} FROM ${ENTRIES} WHERE e.operator_id = $1 AND e.log_index = coalesce(p.next_index, 0)
  ) AS "nextAt"
  FROM (SELECT) AS one LEFT JOIN review_progress p ON p.operator_id = $1`;

export interface Standing {
  /** The rounds that finished before this are reviewed. */
  completeUntil: Date;
  unreadRounds: number;
}

/**
 * Follows each operator's Merkle log, off the hot path. Every instance runs one. It takes one step at a time, so it
 * uses at most one connection, and one thread that gives way to the rest of the process.
 */
@Injectable()
export class Reviewer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly lane = new Lane(256);
  private readonly repeater: Repeater;
  private readonly steps = new Set<Promise<unknown>>();
  private roundsSinceVacuum = 0;
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly merkleLog: MerkleLog,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    this.repeater = new Repeater('reviewing rounds', log, () => this.stepForAll());
    metrics.gauge(
      'pitboss_review_backlog_records',
      "The most records of one operator's log that the report on players has yet to take in.",
      async () => (await database.query<{ records: number }>(LONGEST_BACKLOG))[0]?.records ?? 0,
    );
  }

  onApplicationBootstrap(): void {
    this.repeater.runWithin(FIRST_PAUSE_MS);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await Promise.all([this.lane.close(), this.repeater.stop(), Promise.allSettled(this.steps)]);
  }

  /** Reviews what was committed before the call, or as much of it as a few seconds allow. */
  async catchUp(call: Call): Promise<Standing> {
    const { database } = this;
    const { operatorId, party } = call;
    const askedAt = database.clock.date();
    const size = await database.turns.run(call, () => this.merkleLog.currentSize(operatorId));
    const waiting = new AbortController();
    const signal = AbortSignal.any([call.signal, waiting.signal]);
    const review = async () => {
      for (let next = -1; next < size;) ({ next } = await this.step({ party, signal }, operatorId));
    };
    try {
      await Promise.race([review(), sleep(LONGEST_CATCH_UP_MS, undefined, { signal: waiting.signal })]);
    } finally {
      waiting.abort();
    }
    type Row = { unreadRounds: number; next: number; nextAt: string | null };
    const [row] = await database.inTurns(call).query<Row>(STANDING, [operatorId]);
    const { unreadRounds, next, nextAt } = row!;
    if (next >= size) return { completeUntil: askedAt, unreadRounds };
    this.repeater.runWithin(0);
    return { completeUntil: new Date(Date.parse(nextAt ?? '') || 0), unreadRounds };
  }

  /** One batch of one operator's log. */
  step(claimant: Claimant, operatorId: string): Promise<Step> {
    const { database, log } = this;
    const step = this.lane.run(claimant, async (workers) => {
      const done = await reviewStep({ database, workers, log }, operatorId);
      this.roundsSinceVacuum += done.rounds;
      return done;
    });
    this.steps.add(step);
    return step.finally(() => this.steps.delete(step));
  }

  private async stepForAll(): Promise<number> {
    const startedMs = performance.now();
    const review = (id: string) => this.step({ party: [id, `${id} review`] }, id);
    const steps = await forEachOperator(this.database, BEHIND, review).catch((error: unknown) => {
      // A closed lane refuses every step, which is no failure.
      if (!this.stopping) throw error;
    });
    if (!steps) return PAUSE_MS;
    // The embedded database has no autovacuum, and each round leaves dead rows.
    if (this.database.embedded && this.roundsSinceVacuum >= VACUUM_AFTER_ROUNDS) {
      this.roundsSinceVacuum = 0;
      await this.database.query('VACUUM review_progress, player_watches, player_stretches');
    }
    // A long history is worked through for at most half of the time.
    if (steps.some(({ more }) => more)) return performance.now() - startedMs;
    return steps.some(({ rounds }) => rounds >= BUSY_ROUNDS) ? BUSY_PAUSE_MS : PAUSE_MS;
  }
}
