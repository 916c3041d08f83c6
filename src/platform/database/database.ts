import type { Pool } from 'pg';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { LATEST_VERSION } from '../../core/formats/versions';
import { Problem } from '../problems/problem';
import type { DatabaseClient } from './database-client';

/** A statement that each connection plans once. */
export interface Prepared {
  name: string;
  text: string;
}

/** Rows come as the driver gives them, but `bigint` as a number. Cast a `sum` to `bigint` to have it so too. */
export interface Sql {
  query<Row>(statement: string | Prepared, values?: unknown[]): Promise<Row[]>;
}

export interface Connection extends Sql {
  manager: EntityManager;
}

export interface Transaction extends Connection {
  afterCommit(callback: () => void): void;
}

/** How long anything may hold a connection. It ends the wait for a server that has stopped answering. */
const HOLD_LIMIT_MS = 7000;
const MOST_WAITING = 1000;
/** Lost connections, exhausted resources, shutdowns, time-outs, deadlocks, and a server that has become a standby. */
const PASSING_FAULT = /^(08|53|57|58|40|55P03|25P03|25006)/;
/** Raised by the trigger that keeps older programs from an operator's rows. */
export const PROGRAM_TOO_OLD = '57V01';
/**
 * Read committed, whatever the server's default: a statement after a lock must see what the lock's last holder wrote.
 * The version is set for each transaction, so that a pooler cannot pass it on to another program.
 */
const SET_UP = `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL pitboss.version = ${LATEST_VERSION}`;

export function sqlState(error: unknown): string | undefined {
  const cause = error instanceof Problem ? error.cause : error;
  const code = (cause as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** Every use of the database. Each wait is bounded, and every passing fault becomes `unavailable`. */
export class Database implements Sql {
  readonly pool: Pool;

  constructor(
    readonly dataSource: DataSource,
    /** The embedded database has one connection: never ask for a second while holding one. */
    readonly embedded: boolean,
    readonly close: () => Promise<void>,
  ) {
    this.pool = (dataSource.driver as PostgresDriver).master as Pool;
  }

  query<Row>(statement: string | Prepared, values?: unknown[]): Promise<Row[]> {
    return this.read((connection) => connection.query<Row>(statement, values));
  }

  /** Lends one connection, outside a transaction. Write in a transaction, which tells the database this program's version. */
  async read<Result>(
    work: (connection: Connection) => Promise<Result>,
    holdLimitMs = HOLD_LIMIT_MS,
  ): Promise<Result> {
    if (this.pool.waitingCount >= MOST_WAITING) throw Problem.overloaded();
    const runner = this.dataSource.createQueryRunner();
    const client = await (runner.connect() as Promise<DatabaseClient>).catch((error: unknown) => {
      throw Problem.databaseAway(error);
    });
    const socket = client.connection.stream;
    const watchdog = this.embedded ? undefined : setTimeout(() => socket.destroy(), holdLimitMs);
    const query = async <Row>(statement: string | Prepared, values?: unknown[]) => {
      // The pool may have lent it to somebody else by now.
      if (runner.isReleased) throw new Error('The connection was given back.');
      const config = typeof statement === 'string' ? { text: statement, values } : { ...statement, values };
      return (await client.query(config)).rows as Row[];
    };
    try {
      return await work({ manager: runner.manager, query });
    } catch (error) {
      if (error instanceof Problem) throw error;
      if (sqlState(error) === PROGRAM_TOO_OLD) throw Problem.programTooOld(error);
      const lost = client.lost || socket.destroyed;
      throw lost || PASSING_FAULT.test(sqlState(error) ?? '') ? Problem.databaseAway(error) : error;
    } finally {
      clearTimeout(watchdog);
      await runner.release();
    }
  }

  async transaction<Result>(
    work: (tx: Transaction) => Promise<Result>,
    holdLimitMs?: number,
  ): Promise<Result> {
    const callbacks: (() => void)[] = [];
    const result = await this.read(async (connection) => {
      const runner = connection.manager.queryRunner as QueryRunner;
      await runner.startTransaction();
      try {
        await connection.query(SET_UP);
        const result = await work({
          ...connection,
          afterCommit: (callback) => void callbacks.push(callback),
        });
        await runner.commitTransaction();
        return result;
      } catch (error) {
        await runner.rollbackTransaction().catch(() => undefined);
        throw error;
      }
    }, holdLimitMs);
    for (const callback of callbacks) callback();
    return result;
  }
}

/** Makes transactions that name the same thing take turns, on all instances. */
export async function advisoryLock(tx: Transaction, name: string): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [`pitboss ${name}`]);
}
