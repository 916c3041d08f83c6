import { setTimeout as sleep } from 'node:timers/promises';
import { isConfirmed, isImplausible, judgeClocks, type Readings } from '../clock/judge-clocks';
import type { Log } from '../log';
import { Problem } from '../problems/problem';
import { Repeater } from '../repeater';
import { StartError } from '../start-error';
import { MARK_LIFE_MS } from './commit-marks';
import type { Database, Sql } from './database';

const LOOK_EVERY_MS = 500;
const OTHERS_LOOK_WITHIN_MS = 2 * LOOK_EVERY_MS;
const CLEAR_EVERY_MS = 3600_000;
/** A slower answer tells too little of the time. */
const SLOWEST_READING_MS = 500;
const STARTING_TRIES = 4;

type Row = Omit<Readings, 'own' | 'wall' | 'alone'> & { recoveredAt: number; halted: boolean; lost: boolean };

const LOOK = {
  name: 'look_at_installation',
  text: `
    SELECT database_ms() AS database, clock_offset AS offset, clock_set_at AS "offsetSetAt",
      (SELECT coalesce(max(at), 0) FROM commit_marks) AS "latestWrite", recovered_at AS "recoveredAt",
      halted, marks_lost($1) AS lost
    FROM installation`,
};

const COUNT_BACKENDS = `
  SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'pitboss'`;

/** It does not wait for the standby: if it is lost, the step is found again. */
const SET_OFFSET = `
  UPDATE installation SET clock_offset = $1, clock_set_at = $2 WHERE clock_set_at = $3
  RETURNING set_config('synchronous_commit', 'off', true)`;

/** Keeps the clock in step with the other instances, and halts play when the database has lost a commit of this one's. */
export class DatabaseMonitor {
  /** Whether play is halted until `pitboss recover` has run. */
  halted = false;
  /** How far the shared time is ahead of the database's clock. */
  offsetMs = 0;
  /** How often this instance has found a commit of its own gone. */
  losses = 0;
  private readonly looking: Repeater;
  private readonly clearing: Repeater;
  private running: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {
    this.looking = new Repeater('watching the database', log, () => this.look().then(() => LOOK_EVERY_MS));
    this.clearing = new Repeater('clearing commit marks', log, async () => {
      await database.query('DELETE FROM commit_marks WHERE at < $1', [database.clock.now() - MARK_LIFE_MS]);
      return CLEAR_EVERY_MS;
    });
    database.catchUp = () => this.lookAgain();
  }

  start(): void {
    this.looking.runWithin(LOOK_EVERY_MS);
    this.clearing.runWithin(0);
  }

  async stop(): Promise<void> {
    await Promise.all([this.looking.stop(), this.clearing.stop()]);
  }

  /** A look that starts after this call. */
  async lookAgain(): Promise<void> {
    await this.running?.catch(() => undefined);
    await this.look();
  }

  private look(): Promise<void> {
    return (this.running ??= this.lookOnce().finally(() => (this.running = null)));
  }

  private async lookOnce(): Promise<void> {
    const { clock, marks } = this.database;
    const starting = !clock.isSet;
    const alone = starting && (await this.waitForOthers());
    const row = await this.database.read(async (connection) => {
      for (let tries = 1; ; tries++) {
        const askedMs = performance.now();
        const row = await this.read(connection);
        const tookMs = performance.now() - askedMs;
        // A start needs some time, however rough.
        if (tookMs <= SLOWEST_READING_MS || tries === STARTING_TRIES)
          await this.setClock(connection, { ...row, alone }, askedMs + tookMs / 2, tookMs / 2);
        if (clock.isSet) return row;
      }
    });
    if (starting || row.recoveredAt > marks.recoveredAt) marks.startAfter(row.recoveredAt);
    else if (this.isRewound(row)) row.halted = await this.halt();
    if (row.halted === this.halted) return;
    this.halted = row.halted;
    if (row.halted)
      this.log.error(
        {},
        'play is halted, since the database has lost commits or is being recovered: run `pitboss recover`',
      );
    else this.log.info({}, 'the database has been recovered, and play goes on');
  }

  /**
   * Only a running instance can tell that the database's clock has just stepped, so a starting one gives it time to say so.
   * Returns whether there is none.
   */
  private async waitForOthers(): Promise<boolean> {
    const [backends] = await this.database.query<{ count: number }>(COUNT_BACKENDS);
    if ((backends?.count ?? 0) <= this.database.connections.pool.totalCount) return true;
    if (!isConfirmed(await this.read(this.database))) await sleep(OTHERS_LOOK_WITHIN_MS);
    return false;
  }

  private async read(sql: Sql): Promise<Row> {
    const { clock, marks } = this.database;
    const [row] = await sql.query<Row>(LOOK, [
      JSON.stringify(clock.isSet ? marks.expected(clock.now()) : {}),
    ]);
    if (!row) throw new Error('The table installation has lost its row.');
    return row;
  }

  private isRewound({ recoveredAt, lost }: Row): boolean {
    const known = this.database.marks.recoveredAt;
    return recoveredAt < known || (recoveredAt === known && lost);
  }

  /** Looks again in the transaction that halts: in a failover, two connections can lead to different servers. */
  private async halt(): Promise<boolean> {
    const recoveredAt = await this.database.transaction(
      async (tx) => {
        await tx.query('UPDATE installation SET halted = true');
        const row = await this.read(tx);
        if (!this.isRewound(row))
          throw Problem.databaseAway(new Error('Two connections disagree on whether commits are lost.'));
        return row.recoveredAt;
      },
      { unchecked: true },
    );
    this.database.marks.recoveredAt = recoveredAt;
    this.losses++;
    return true;
  }

  private async setClock(
    sql: Sql,
    row: Omit<Readings, 'own' | 'wall'>,
    tickMs: number,
    errorMs: number,
  ): Promise<void> {
    const { clock } = this.database;
    clock.countSleep();
    const readings = { ...row, own: clock.isSet ? Math.round(clock.at(tickMs)) : null, wall: Date.now() };
    const judgement = judgeClocks(readings);
    const { own, offset } = judgement;
    if (readings.own === null && isImplausible(readings, judgement)) {
      throw new StartError(
        `The database's clock says ${new Date(own).toISOString()}, over a day after this machine's. Set the wrong one right: a date that is signed cannot be moved.`,
      );
    }
    // If another instance was quicker, the next look judges by its offset.
    const agreed =
      offset === row.offset || (await sql.query(SET_OFFSET, [offset, own, row.offsetSetAt])).length > 0;
    if (readings.own === null || (agreed && Math.abs(own - readings.own) > errorMs + 1))
      clock.set(own, tickMs);
    if (!agreed) return;
    if (Math.abs(offset - this.offsetMs) > 1000) {
      this.log.warn(
        { offsetMs: offset },
        "the database's clock has stepped; dates now differ from it by this offset",
      );
    }
    this.offsetMs = offset;
  }
}
