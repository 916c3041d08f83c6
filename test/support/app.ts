import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { queryOnce } from '../../bench/support/postgres';
import { createApp } from '../../src/app';
import { OperatorsService } from '../../src/keys/operators.service';
import { Clock } from '../../src/platform/clock/clock';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { Casino } from './casino';
import { newDatabase, type Settings } from './database';
import { serverUrl } from './needs';
import { advanceProcess, databaseAheadBy, followDatabase } from './time';

const running = new Set<App>();
/** How many seconds each database's clock is ahead of real time. */
const secondsAhead = new Map<string, number>();

/** The service inside the test's own process. */
export class App extends Casino {
  app: NestFastifyApplication;
  /** The variables that it runs with. Another instance given these shares its database. */
  settings: Settings;

  async start(settings: Settings) {
    this.settings = settings;
    await this.listen();
    return this.connect(this.url);
  }

  /** Stops, and starts again on the same database. Clients and seats follow it to its new port. */
  async restart(whileDown = async () => {}, port = 0) {
    await this.stop();
    await whileDown();
    await this.listen(port);
  }

  async stop() {
    running.delete(this);
    await this.app?.close();
  }

  sql(text: string, params: unknown[] = []) {
    return this.app.get(Database).query(text, params);
  }

  /** `sql` as the present program, whose writes an operator of a later version takes too. */
  write(text: string, params: unknown[] = []) {
    return this.app.get(Database).plainTransaction((tx) => tx.query(text, params));
  }

  /** Another operator on this instance. */
  async neighbour() {
    const { id, adminKey } = await this.app.get(OperatorsService).create('Neighbour');
    return Object.assign(await new Casino().connect(this.url, adminKey), { id });
  }

  /** The service's time, in milliseconds. */
  now() {
    return this.app.get(Clock).now();
  }

  /** Jumps ahead in time, for this database and each `App` on it. The service may be stopped meanwhile. */
  async passTime(seconds: number) {
    secondsAhead.set(this.database, (secondsAhead.get(this.database) ?? 0) + seconds);
    advanceProcess(seconds);
    await this.setClocks();
  }

  private get database() {
    return this.settings.DATABASE_URL ?? this.settings.PITBOSS_DATA_DIR;
  }

  private async setClocks() {
    const sql = databaseAheadBy(secondsAhead.get(this.database));
    const { DATABASE_URL } = this.settings;
    // As the superuser, since the service's own role may have no right to make a schema.
    if (DATABASE_URL) await queryOnce(new URL(new URL(DATABASE_URL).pathname, serverUrl).href, sql);
    else if (running.has(this)) await this.sql(sql);
    for (const other of running) if (other.database === this.database) await followDatabase(other.app);
  }

  private async listen(port = 0) {
    this.app = await createApp(loadConfig(this.settings));
    running.add(this);
    if (secondsAhead.has(this.database)) await this.setClocks();
    await this.app.listen(port, '127.0.0.1');
    this.url = await this.app.getUrl();
  }
}

/** The service on a database of its own, for the tests of this file or `describe`. */
export function useCasino(settings: Settings = {}) {
  const casino = new App();
  beforeAll(async () => void (await casino.start({ ...(await newDatabase()), ...settings })));
  afterAll(() => casino.stop());
  return casino;
}

/** A second instance on the database of the first. Use it inside `describeOnServer`. */
export function useTwin(first: App) {
  const twin = new App();
  beforeAll(async () => void (await twin.start(first.settings)));
  afterAll(() => twin.stop());
  return twin;
}
