import { setTimeout as sleep } from 'node:timers/promises';
import { MigrationExecutor } from 'typeorm';
import { StartError } from '../start-error';
import { advisoryLock, type Connection, type Database } from './database';
import { INSUFFICIENT_PRIVILEGE, NO_LOCK, READ_ONLY, sqlState } from './database-errors';

/** Indexes of tables that may be large, as their name and what follows it in CREATE INDEX. */
export type ConcurrentIndexes = Record<string, string>;

const LIMIT_MS = 6 * 3600_000;
/** Play queues behind a migration that waits for a table, so it gives way soon and tries again. */
const LOCK_WAIT_MS = 100;
const PAUSE_MS = 400;
const MOST_TRIES = 120;

/** Brings the schema up to date while others play, and returns the names of what it ran. */
export async function migrate(database: Database, indexes: ConcurrentIndexes = {}): Promise<string[]> {
  try {
    return [...(await runMigrations(database)), ...(await buildIndexes(database, indexes))];
  } catch (error) {
    if (sqlState(error) === READ_ONLY)
      throw new StartError('The database takes no writes. Point DATABASE_URL at the primary.');
    if (sqlState(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new StartError(
      'The role in DATABASE_URL may not change the schema. Run `pitboss migrate` as its owner first.',
    );
  }
}

async function runMigrations(database: Database): Promise<string[]> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return await runMigrationsOnce(database);
    } catch (error) {
      if (!NO_LOCK.test(sqlState(error) ?? '')) throw error;
      await sleep(PAUSE_MS);
    }
  }
  throw new StartError(
    'A table that a migration must change stayed locked for a minute, and nothing was changed. Wait for any backup or long transaction to end, and try again.',
  );
}

/** All that are pending, or none. Instances that start together take turns. */
function runMigrationsOnce(database: Database): Promise<string[]> {
  return database.plainTransaction(async (tx) => {
    await tx.query(
      'SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0',
    );
    await advisoryLock(tx, 'migrations');
    await tx.query(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`);
    const [encoding] = await tx.query<{ server_encoding: string }>('SHOW server_encoding');
    if (!['UTF8', 'SQL_ASCII'].includes(encoding?.server_encoding ?? '')) {
      throw new StartError(
        'The database at DATABASE_URL cannot hold names in every script. Create it with ENCODING UTF8.',
      );
    }
    const executor = new MigrationExecutor(database.dataSource, tx.manager.queryRunner);
    executor.transaction = 'none';
    return (await executor.executePendingMigrations()).map((migration) => migration.name);
  }, LIMIT_MS);
}

/** PostgreSQL builds an index without blocking writes only outside a transaction, so this follows the migrations. */
async function buildIndexes(database: Database, indexes: ConcurrentIndexes): Promise<string[]> {
  const lock = `hashtextextended('pitboss indexes', 0)`;
  return database.read(async (connection) => {
    if ((await missingOf(connection, indexes)).length === 0) return [];
    // Waiting for another builder would deadlock, since a build waits for every running statement.
    const [turn] = await connection.query<{ mine: boolean }>(`SELECT pg_try_advisory_lock(${lock}) AS mine`);
    if (!turn?.mine) return [];
    try {
      await connection.query('SET statement_timeout = 0; SET lock_timeout = 0');
      const missing = await missingOf(connection, indexes);
      for (const name of missing) {
        // A build that was interrupted leaves an invalid index behind.
        await connection.query(`DROP INDEX CONCURRENTLY IF EXISTS ${name}`);
        await connection.query(`CREATE INDEX CONCURRENTLY ${name} ${indexes[name]}`);
      }
      return missing;
    } finally {
      await connection.query(
        `RESET statement_timeout; RESET lock_timeout; SELECT pg_advisory_unlock(${lock})`,
      );
    }
  }, LIMIT_MS);
}

async function missingOf(connection: Connection, indexes: ConcurrentIndexes): Promise<string[]> {
  const rows = await connection.query<{ name: string }>(
    `SELECT name FROM unnest($1::text[]) AS name
     WHERE NOT EXISTS (SELECT FROM pg_index WHERE indexrelid = to_regclass(name) AND indisvalid)`,
    [Object.keys(indexes)],
  );
  return rows.map(({ name }) => name);
}
