import { TypeOverrides, types } from 'pg';
import { AbstractLogger, DataSource, type DataSourceOptions } from 'typeorm';
import type { Config } from '../config';
import type { Log } from '../log';
import { toTotal } from '../totals';
import { SnakeCaseColumns } from './columns';
import { Database } from './database';
import { DatabaseClient } from './database-client';
import { openEmbedded } from './embedded';
import { cannotConnect, causeOf, findServer } from './find-server';
import type { ConcurrentIndexes } from './migrate';

export type DatabaseSchema = Pick<DataSourceOptions, 'entities' | 'migrations'> & {
  indexes: ConcurrentIndexes;
};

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

/** TypeORM would print a failed migration among the log's JSON lines, even one that is tried again. */
class Silence extends AbstractLogger {
  protected writeLog(): void {}
}

export async function openDatabase(config: Config, schema: DatabaseSchema, log: Log): Promise<Database> {
  const servers =
    config.databaseUrl === null ? null : await findServer(config.databaseUrl, SERVER_BOUNDS, log);
  const embedded = config.databaseUrl === null ? await openEmbedded(config.dataDir, log) : null;
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, toTotal);
  const dataSource = new DataSource({
    type: 'postgres',
    entities: schema.entities,
    migrations: schema.migrations,
    applicationName: 'pitboss',
    namingStrategy: new SnakeCaseColumns(),
    logger: new Silence(),
    installExtensions: false,
    poolSize: embedded ? 1 : config.poolSize,
    poolErrorHandler: (error: unknown) => log.warn({ error }, 'an idle database connection was lost'),
    extra: {
      Client: DatabaseClient,
      types: parsers,
      ...(embedded ? { ...EMBEDDED_SETTINGS, stream: embedded.stream } : { ...SERVER_BOUNDS, servers }),
    },
  });
  try {
    await dataSource.initialize();
  } catch (error) {
    await embedded?.close();
    throw cannotConnect(causeOf(error));
  }
  return new Database(dataSource, embedded, log, async () => {
    await dataSource.destroy();
    await embedded?.close();
  });
}
