import { ClockKeeper, READ_EVERY_MS, type StoredTime } from '../clock/clock-keeper';
import type { Log } from '../log';
import { Problem } from '../problems/problem';
import { Repeater } from '../repeater';
import { MARK_LIFE_MS } from './commit-marks';
import type { Database, Sql } from './database';

const CLEAR_EVERY_MS = 3600_000;

type Row = StoredTime & { recoveredAt: number; halted: boolean; lost: boolean; signingKeyId: string | null };

const LOOK = {
  name: 'look_at_installation',
  text: `
    SELECT database_ms() AS database, clock_offset AS offset, clock_set_at AS "offsetSetAt",
      (SELECT coalesce(max(at), 0) FROM commit_marks) AS "latestWrite", recovered_at AS "recoveredAt",
      halted, marks_lost($1) OR ($2::text IS NOT NULL AND NOT EXISTS (SELECT FROM keyring WHERE id = $2)) AS lost,
      (SELECT id FROM keyring WHERE purpose = 'signing' ORDER BY created_at DESC LIMIT 1) AS "signingKeyId"
    FROM installation`,
};

/** Halts play when the database has lost a commit of this instance's, or a rotation of the keys. Each look also reads the time for `clockKeeper`. */
export class DatabaseMonitor {
  /** Whether play is halted until `pitboss recover` has run. */
  halted = false;
  /** How often this instance has found a commit of its own gone. */
  losses = 0;
  readonly clockKeeper: ClockKeeper;
  private readonly looking: Repeater;
  private readonly clearing: Repeater;
  private running: Promise<void> | null = null;
  /** The newest at the last look. */
  private signingKeyId: string | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {
    this.clockKeeper = new ClockKeeper(database, log);
    this.looking = new Repeater('watching the database', log, () => this.look().then(() => READ_EVERY_MS));
    this.clearing = new Repeater('clearing commit marks', log, async () => {
      await database.query('DELETE FROM commit_marks WHERE at < $1', [database.clock.now() - MARK_LIFE_MS]);
      return CLEAR_EVERY_MS;
    });
    database.catchUp = () => this.lookAgain();
  }

  start(): void {
    this.looking.runWithin(READ_EVERY_MS);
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
    const row = await this.clockKeeper.adjust((sql) => this.read(sql));
    if (starting || row.recoveredAt > marks.recoveredAt) marks.startAfter(row.recoveredAt);
    else if (this.isRewound(row)) row.halted = await this.halt();
    this.signingKeyId = row.signingKeyId;
    if (row.halted === this.halted) return;
    this.halted = row.halted;
    if (row.halted)
      this.log.error(
        {},
        'play is halted, since the database has lost commits or is being recovered: run `pitboss recover`',
      );
    else this.log.info({}, 'the database has been recovered, and play goes on');
  }

  private async read(sql: Sql): Promise<Row> {
    const { clock, marks } = this.database;
    const [row] = await sql.query<Row>(LOOK, [
      JSON.stringify(clock.isSet ? marks.expected(clock.now()) : {}),
      this.signingKeyId,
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
}
