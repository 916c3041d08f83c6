import type { Pool } from 'pg';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { newId } from '../ids';
import type { Log } from '../log';
import { Problem } from '../problems/problem';
import { AbandonedBackends } from './abandoned-backends';
import type { DatabaseClient } from './database-client';
import { explained, READ_ONLY, sqlState, STORAGE_FAULT } from './database-errors';

/** A statement that each connection plans once. */
export interface Prepared {
  name: string;
  text: string;
}

/** Rows come as the driver gives them, but `bigint` as a `Total`. Cast a `sum` to `bigint` to have it so too. */
export interface Sql {
  query<Row>(statement: string | Prepared, values?: unknown[]): Promise<Row[]>;
}

export interface Connection extends Sql {
  manager: EntityManager;
  isLost(): boolean;
}

/** How long anybody waits for work on a connection. It ends the wait for a server that has stopped answering. */
const HOLD_LIMIT_MS = 7000;
const MOST_WAITING = 1000;

const ABOUT_BACKEND = `SELECT current_setting('transaction_read_only')::boolean AS "readOnly", pg_backend_pid() AS pid`;
const END_IF_STANDBY = 'SELECT pg_terminate_backend(pg_backend_pid()) WHERE pg_is_in_recovery()';

/** Lends the pool's connections. Each wait is bounded, and every passing fault becomes `unavailable`. */
export class Connections {
  readonly pool: Pool;
  readonly abandoned: AbandonedBackends;
  /** The last time that the database had no room, by `performance.now()`. */
  storageFaultMs: number | null = null;
  private losses = 0;
  private lossesSettled = 0;

  constructor(
    private readonly dataSource: DataSource,
    private readonly embedded: boolean,
    log: Log,
  ) {
    this.pool = (dataSource.driver as PostgresDriver).master as Pool;
    this.abandoned = new AbandonedBackends(this.pool.options, log);
  }

  async lend<Result>(
    work: (connection: Connection) => Promise<Result>,
    holdLimitMs = HOLD_LIMIT_MS,
  ): Promise<Result> {
    if (this.pool.waitingCount >= MOST_WAITING) throw Problem.overloaded();
    const runner = this.dataSource.createQueryRunner();
    const client = await (runner.connect() as Promise<DatabaseClient>).catch((error: unknown) => {
      throw Problem.databaseAway(error);
    });
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.abandoned.add(client);
        reject(Problem.databaseAway(new Error(`The database has not answered for ${holdLimitMs} ms.`)));
      };
      const watchdog = this.embedded ? undefined : setTimeout(giveUp, holdLimitMs);
      this.use(runner, client, work)
        .finally(() => clearTimeout(watchdog))
        .then(resolve, reject);
    });
  }

  private async use<Result>(
    runner: QueryRunner,
    client: DatabaseClient,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const query = async <Row>(statement: string | Prepared, values?: unknown[]) => {
      // The pool may have lent it to somebody else by now.
      if (runner.isReleased) throw new Error('The connection was given back.');
      const { name, text } = typeof statement === 'string' ? { name: undefined, text: statement } : statement;
      // A pooler's next backend may lack a prepared statement.
      return (await client.query({ name: client.direct ? name : undefined, text, values })).rows as Row[];
    };
    try {
      if (!client.vetted || this.lossesSettled < this.losses) await this.vet(client, { query });
      const result = await work({ manager: runner.manager, query, isLost: () => client.lost });
      if (client.lost) throw new Error('The connection was lost before its work was confirmed.');
      return result;
    } catch (error) {
      await this.learnFrom(error, client);
      throw explained(error, client.lost);
    } finally {
      // Ending it tells the pool not to lend it again.
      if (client.lost) void client.end();
      await runner.release();
    }
  }

  /** Makes sure that what the connection shows is the primary's, and will outlive a failover. */
  private async vet(client: DatabaseClient, sql: Sql): Promise<void> {
    if (!client.vetted) {
      const [server] = await sql.query<{ readOnly: boolean; pid: number }>(ABOUT_BACKEND);
      // A pooler makes up the backend's number.
      client.direct = this.embedded || server?.pid === client.processID;
      if (server?.readOnly !== false) {
        throw Object.assign(new Error('the server takes no writes'), { code: READ_ONLY });
      }
      // For statements outside a transaction. A pooler would pass the setting on to other programs.
      if (client.direct) await sql.query(`SET default_transaction_isolation = 'read committed'`);
      client.vetted = true;
      client.once('end', () => client.lost && this.losses++);
    }
    // A restart shows commits that were still waiting for the standby. A commit after them waits for them too.
    const { losses } = this;
    if (this.lossesSettled === losses) return;
    await sql.query('INSERT INTO commit_marks VALUES ($1, 0, 0)', [newId('req')]);
    this.lossesSettled = Math.max(this.lossesSettled, losses);
  }

  private async learnFrom(error: unknown, client: DatabaseClient): Promise<void> {
    const state = sqlState(error) ?? '';
    if (STORAGE_FAULT.test(state)) this.storageFaultMs = performance.now();
    if (state !== READ_ONLY) return;
    // The address may lead to the new primary by now, but this connection never will. Nor will a pooler's own.
    if (!client.direct) await client.query(END_IF_STANDBY).catch(() => undefined);
    client.destroy();
  }
}
