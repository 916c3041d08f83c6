import { Module, type DynamicModule, type OnApplicationShutdown } from '@nestjs/common';
import { Clock } from './clock';
import { Config } from './config';
import { Database } from './database/database';
import { migrate } from './database/migrate';
import { openDatabase, type DatabaseSchema } from './database/open-database';
import { Idempotency } from './idempotency/idempotency';
import { Keyring } from './keyring/keyring';
import { checkSecret, secretOf } from './keyring/secret-file';
import { Log } from './log';
import { Metrics } from './metrics';

/** What must be there before any service can be made. */
export interface Platform {
  config: Config;
  log: Log;
  database: Database;
  keyring: Keyring;
  clock: Clock;
}

/** Connects, migrates, and unwraps the keys. */
export async function openPlatform(
  config: Config,
  schema: DatabaseSchema,
  log = new Log(config.logLevel),
): Promise<Platform> {
  checkSecret(config);
  const database = await openDatabase(config, schema, log);
  try {
    const migrations = await migrate(database, schema.indexes);
    if (migrations.length > 0) log.info({ migrations }, 'migrated');
    const keyring = await Keyring.open(database, secretOf(config));
    const clock = new Clock();
    const askedMs = Date.now();
    const [row] = await database.query<{ now: Date }>('SELECT clock_timestamp() AS now');
    if (row) clock.adjust(row.now.getTime(), askedMs);
    return { config, log, database, keyring, clock };
  } catch (error) {
    await database.close();
    throw error;
  }
}

@Module({})
export class PlatformModule implements OnApplicationShutdown {
  constructor(private readonly database: Database) {}

  static from({ config, log, database, keyring, clock }: Platform): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Log, useValue: log },
      { provide: Database, useValue: database },
      { provide: Keyring, useValue: keyring },
      { provide: Clock, useValue: clock },
      Metrics,
      Idempotency,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.close();
  }
}
