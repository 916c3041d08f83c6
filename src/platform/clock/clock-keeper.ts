import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Sql } from '../database/database';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { isConfirmed, isImplausible, judgeClocks, type Readings } from './judge-clocks';

/** How often each instance reads the time. */
export const READ_EVERY_MS = 500;
const OTHERS_READ_WITHIN_MS = 2 * READ_EVERY_MS;
/** A slower answer tells too little of the time. */
const SLOWEST_READING_MS = 500;
const STARTING_TRIES = 4;

/** What the database knows of the time. */
export type StoredTime = Omit<Readings, 'own' | 'wall' | 'alone'>;

const COUNT_BACKENDS = `
  SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'pitboss'`;

/** It does not wait for the standby: if it is lost, the step is found again. */
const SET_OFFSET = `
  UPDATE installation SET clock_offset = $1, clock_set_at = $2 WHERE clock_set_at = $3
  RETURNING set_config('synchronous_commit', 'off', true)`;

/** Keeps this instance's clock in step with the other instances'. */
export class ClockKeeper {
  /** How far the shared time is ahead of the database's clock. */
  offsetMs = 0;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Sets the clock by what `read` gives, and returns that. So the caller's own statement can carry the time. */
  async adjust<Row extends StoredTime>(read: (sql: Sql) => Promise<Row>): Promise<Row> {
    const { database } = this;
    const starting = !database.clock.isSet;
    const alone = starting && (await this.isOnlyInstance());
    // Only a running instance can tell that the database's clock has just stepped, so it is given time to say so.
    if (starting && !alone && !isConfirmed(await read(database))) await sleep(OTHERS_READ_WITHIN_MS);
    return database.read(async (connection) => {
      for (let tries = 1; ; tries++) {
        const askedMs = performance.now();
        const row = await read(connection);
        const tookMs = performance.now() - askedMs;
        // A start needs some time, however rough.
        if (tookMs <= SLOWEST_READING_MS || tries === STARTING_TRIES)
          await this.setClock(connection, { ...row, alone }, askedMs + tookMs / 2, tookMs / 2);
        if (database.clock.isSet) return row;
      }
    });
  }

  private async isOnlyInstance(): Promise<boolean> {
    const [backends] = await this.database.query<{ count: number }>(COUNT_BACKENDS);
    return (backends?.count ?? 0) <= this.database.connections.pool.totalCount;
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
