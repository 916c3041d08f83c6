import { TypeOverrides, types } from 'pg';
import { DataSource, MigrationExecutor, type DataSourceOptions } from 'typeorm';
import type { Config } from '../config';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { SnakeCaseColumns } from './columns';
import { Database, sqlState, advisoryLock } from './database';
import { DatabaseClient } from './database-client';
import { openEmbedded } from './embedded';

export type DatabaseSchema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

const SERVER_BOUNDS = {
  connectionTimeoutMillis: 3000,
  lock_timeout: 3000,
  statement_timeout: 5000,
  // Frees the locks of an instance that has frozen in mid-transaction.
  idle_in_transaction_session_timeout: 5000,
  idleTimeoutMillis: 60_000,
  keepAlive: true,
};
const EMBEDDED_SETTINGS = {
  user: 'postgres',
  ssl: false,
  idleTimeoutMillis: 0,
  connectionTimeoutMillis: 30_000,
};
const MIGRATION_LIMIT_MS = 6 * 3600_000;
const INSUFFICIENT_PRIVILEGE = '42501';

export async function openDatabase(config: Config, schema: DatabaseSchema, log: Log): Promise<Database> {
  const embedded = config.databaseUrl === null ? await openEmbedded(config.dataDir, log) : null;
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, exactNumber);
  const dataSource = new DataSource({
    type: 'postgres',
    ...schema,
    url: config.databaseUrl ?? undefined,
    applicationName: 'pitboss',
    namingStrategy: new SnakeCaseColumns(),
    installExtensions: false,
    poolSize: embedded ? 1 : config.poolSize,
    poolErrorHandler: (error: unknown) => log.warn({ error }, 'an idle database connection was lost'),
    extra: {
      Client: DatabaseClient,
      types: parsers,
      ...(embedded ? { ...EMBEDDED_SETTINGS, stream: embedded.stream } : SERVER_BOUNDS),
    },
  });
  try {
    await dataSource.initialize();
  } catch (error) {
    await embedded?.close();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`Cannot connect to the database (${message || code}). Check DATABASE_URL.`);
  }
  return new Database(dataSource, embedded !== null, async () => {
    await dataSource.destroy();
    await embedded?.close();
  });
}

function exactNumber(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value))
    throw new RangeError('A number from the database is too large to be exact.');
  return value;
}

/** Runs the pending migrations, all or none, and returns their names. Instances that start together take turns. */
export function migrate(database: Database): Promise<string[]> {
  return database.transaction(async (tx) => {
    await tx.query(
      'SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0',
    );
    await advisoryLock(tx, 'migrations');
    const [encoding] = await tx.query<{ server_encoding: string }>('SHOW server_encoding');
    if (!['UTF8', 'SQL_ASCII'].includes(encoding?.server_encoding ?? '')) {
      throw new StartError(
        'The database at DATABASE_URL cannot hold names in every script. Create it with ENCODING UTF8.',
      );
    }
    const executor = new MigrationExecutor(database.dataSource, tx.manager.queryRunner);
    executor.transaction = 'none';
    try {
      return (await executor.executePendingMigrations()).map((migration) => migration.name);
    } catch (error) {
      if (sqlState(error) !== INSUFFICIENT_PRIVILEGE) throw error;
      throw new StartError(
        'The role in DATABASE_URL may not change the schema. Run `pitboss migrate` as its owner first.',
      );
    }
  }, MIGRATION_LIMIT_MS);
}
