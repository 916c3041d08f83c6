import type { DataSource, QueryRunner } from 'typeorm';
import { LATEST_VERSION } from '../../core/formats/versions';
import { Clock } from '../clock/clock';
import type { Log } from '../log';
import { FairQueue, type Claimant } from '../sharing/fair-queue';
import { CommitMarks, type WriteOptions } from './commit-marks';
import { Connections, type Connection, type Prepared, type Sql } from './connections';
import { OUT_OF_STEP, sqlState } from './database-errors';

export type { Connection, Prepared, Sql };

export interface Transaction extends Connection {
  afterCommit(callback: () => void): void;
}

type Work<Result> = (tx: Transaction) => Promise<Result>;

/**
 * Read committed, whatever the server's default: a statement after a lock must see what the lock's last holder wrote.
 * The version is set for each transaction, so that a pooler cannot pass it on to another program.
 */
const SET_UP = `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL pitboss.version = ${LATEST_VERSION}`;

const EMBEDDED_TURNS = 10;
const MOST_WAITING_TURNS = 2000;

/** Every use of the database. */
export class Database implements Sql {
  readonly connections: Connections;
  /** The embedded database has one connection: never ask for a second while holding one. */
  readonly embedded: boolean;
  /** Resolves if the embedded database stops for good. A server may always come back. */
  readonly crashed?: Promise<Error>;
  /** Shares the pool out among callers. Work for a caller runs in a turn, and takes no second turn inside it. */
  readonly turns: FairQueue;
  /** The same for looking up credentials, so that a move never waits behind its operator's slow requests. */
  readonly lookups: FairQueue;
  readonly clock = new Clock();
  readonly marks = new CommitMarks();
  /** Called when a write finds another history, time or key than it expected. The write is then tried once more. */
  catchUp: () => Promise<unknown> = () => Promise.resolve();

  constructor(
    readonly dataSource: DataSource,
    embedded: { crashed: Promise<Error> } | null,
    log: Log,
    private readonly shutDown: () => Promise<void>,
  ) {
    this.embedded = embedded !== null;
    this.crashed = embedded?.crashed;
    this.connections = new Connections(dataSource, this.embedded, log);
    const { max, connectionTimeoutMillis: waitMs = 0 } = this.connections.pool.options;
    // The embedded engine runs one statement at a time anyway, and no lock can be held against it.
    const limits = { atOnce: embedded ? EMBEDDED_TURNS : max, waiting: MOST_WAITING_TURNS, waitMs };
    this.turns = new FairQueue(limits);
    this.lookups = new FairQueue(limits);
  }

  query<Row>(statement: string | Prepared, values?: unknown[]): Promise<Row[]> {
    return this.read((connection) => connection.query<Row>(statement, values));
  }

  /** For long work: each of its statements takes a turn of its own, and fails once the caller has gone. */
  inTurns(claimant: Claimant): Sql {
    return { query: (statement, values) => this.turns.run(claimant, () => this.query(statement, values)) };
  }

  /** Lends one connection, outside a transaction. */
  read<Result>(work: (connection: Connection) => Promise<Result>, holdLimitMs?: number): Promise<Result> {
    return this.connections.lend(work, holdLimitMs);
  }

  /**
   * For all that a caller is told is committed. It runs only on the history, at the time and with the keys that this instance knows.
   * It always writes a mark, so even a repeat that changes nothing waits for the standby, as the first try did.
   */
  async transaction<Result>(work: Work<Result>, options?: WriteOptions): Promise<Result> {
    const callbacks: (() => void)[] = [];
    const result = await this.write(
      // The argument holds only numbers and this program's own ids.
      (connection, writer) =>
        inTransaction(connection, `${SET_UP}; SELECT begin_write('${writer}')`, work, callbacks),
      options,
    );
    for (const callback of callbacks) callback();
    return result;
  }

  /** For migrations, long reads and housekeeping: nothing is checked, and no mark is written. */
  plainTransaction<Result>(
    work: (connection: Connection) => Promise<Result>,
    holdLimitMs?: number,
  ): Promise<Result> {
    return this.read((connection) => inTransaction(connection, SET_UP, work, []), holdLimitMs);
  }

  /** For notes that no caller is told are committed. It waits neither for the disk nor for a standby that is away. */
  lightTransaction<Result>(
    work: (connection: Connection) => Promise<Result>,
    holdLimitMs?: number,
  ): Promise<Result> {
    const setUp = `${SET_UP}; SET LOCAL synchronous_commit = off`;
    return this.read((connection) => inTransaction(connection, setUp, work, []), holdLimitMs);
  }

  /** `transaction` for work that passes `writer` to the database's `begin_write` itself, to spare a round trip. */
  async write<Result>(
    work: (connection: Connection, writer: string) => Promise<Result>,
    options?: WriteOptions & { holdLimitMs?: number },
  ): Promise<Result> {
    const attempt = () =>
      this.read(async (connection) => {
        const write = this.marks.begin(this.clock.now(), options);
        try {
          const result = await work(connection, write.writer);
          write.end(connection.isLost() ? 'unknown' : 'committed');
          return result;
        } catch (error) {
          write.end(connection.isLost() ? 'unknown' : 'failed');
          throw error;
        }
      }, options?.holdLimitMs);
    try {
      return await attempt();
    } catch (error) {
      if (sqlState(error) !== OUT_OF_STEP || options?.unchecked) throw error;
      await this.catchUp();
      return attempt();
    }
  }

  async close(): Promise<void> {
    await this.connections.abandoned.close();
    await this.shutDown();
  }
}

async function inTransaction<Result>(
  connection: Connection,
  setUp: string,
  work: Work<Result>,
  callbacks: (() => void)[],
): Promise<Result> {
  const runner = connection.manager.queryRunner as QueryRunner;
  await runner.startTransaction();
  try {
    await connection.query(setUp);
    const result = await work({ ...connection, afterCommit: (callback) => void callbacks.push(callback) });
    // If the work has swallowed an error, a bare COMMIT would roll back and report success.
    await connection.query('SELECT; COMMIT');
    return result;
  } catch (error) {
    await runner.rollbackTransaction().catch(() => undefined);
    throw error;
  }
}

/** Makes transactions that name the same thing take turns, on all instances. Those that only share it do not wait for each other. */
export async function advisoryLock(tx: Sql, name: string, mode?: 'shared'): Promise<void> {
  const lock = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
  await tx.query(`SELECT ${lock}(hashtextextended($1, 0))`, [`pitboss ${name}`]);
}
