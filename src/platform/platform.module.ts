import {
  Module,
  type DynamicModule,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
} from '@nestjs/common';
import { Clock } from './clock/clock';
import { Config } from './config';
import { Database } from './database/database';
import { DatabaseMonitor } from './database/database-monitor';
import { migrate } from './database/migrate';
import { openDatabase, type DatabaseSchema } from './database/open-database';
import { OperationalEvents } from './events/operational-events';
import { SettingsHistory } from './events/settings-history';
import { Idempotency } from './idempotency/idempotency';
import { KeyWatcher } from './keyring/key-watcher';
import { Keyring } from './keyring/keyring';
import { checkSecret, secretOf } from './keyring/secret-file';
import { Log } from './log';
import { Metrics } from './metrics';
import { Outbound } from './outbound/outbound';
import { SigningSecrets } from './outbound/signing-secrets';

/** What must be there before any service can be made. */
export interface Platform {
  config: Config;
  log: Log;
  database: Database;
  monitor: DatabaseMonitor;
  keyring: Keyring;
}

/** Connects, migrates, sets the clock, and unwraps the keys. */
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
    const monitor = new DatabaseMonitor(database, log);
    await monitor.lookAgain();
    const keyring = await Keyring.open(database, secretOf(config));
    database.catchUp = () => monitor.lookAgain().then(() => keyring.refresh());
    return { config, log, database, monitor, keyring };
  } catch (error) {
    await database.close();
    throw error;
  }
}

@Module({})
export class PlatformModule implements OnApplicationBootstrap, OnApplicationShutdown {
  constructor(
    private readonly database: Database,
    private readonly monitor: DatabaseMonitor,
    private readonly outbound: Outbound,
  ) {}

  static from({ config, log, database, monitor, keyring }: Platform): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Log, useValue: log },
      { provide: Database, useValue: database },
      { provide: DatabaseMonitor, useValue: monitor },
      { provide: Keyring, useValue: keyring },
      { provide: Clock, useFactory: () => database.clock },
      { provide: Outbound, useFactory: () => new Outbound({ allowPrivate: config.allowPrivateUrls }) },
      KeyWatcher,
      SigningSecrets,
      Metrics,
      Idempotency,
      OperationalEvents,
      SettingsHistory,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }

  onApplicationBootstrap(): void {
    this.monitor.start();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.outbound.close();
    await this.monitor.stop();
    await this.database.close();
  }
}
