import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApp } from '../../src/app';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { Casino } from './casino';
import { newDatabase, type Settings } from './database';
import './piscina';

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
    await this.app?.close();
  }

  sql(text: string, params: unknown[] = []) {
    return this.app.get(Database).query(text, params);
  }

  private async listen(port = 0) {
    this.app = await createApp(loadConfig(this.settings));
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
