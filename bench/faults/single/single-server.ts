import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseLine } from '../../support/database-line';
import { PROJECT_ROOT, type Variables } from '../../support/instance';
import { Postgres, queryOnce, type PostgresOptions } from '../../support/postgres';
import { waitFor } from '../../support/processes';
import { Site } from '../site';

export const INSTANCES = 3;

/** Functions in the schema `stepped` hide PostgreSQL's own. */
const SEARCH_PATH = 'public, stepped, pg_catalog';

/** Three instances on one PostgreSQL server. The first reaches it over a line that can fail, and every clock can step. */
export class SingleServer extends Site {
  protected override nodeOptions = [
    '--require',
    join(PROJECT_ROOT, 'dist/bench/faults/single/stepped-date.js'),
  ];
  private readonly folder = mkdtempSync(join(tmpdir(), 'pitboss-clocks-'));

  private constructor(
    readonly postgres: Postgres,
    readonly databaseUrl: string,
    readonly line: DatabaseLine,
  ) {
    super();
  }

  static async start({ settings }: PostgresOptions = {}): Promise<SingleServer> {
    const postgres = await Postgres.start({ settings: { ...settings, search_path: SEARCH_PATH } });
    const databaseUrl = await postgres.createDatabase();
    const site = new SingleServer(postgres, databaseUrl, await DatabaseLine.open(databaseUrl));
    // Before the migrations, so that the columns' defaults use this clock too.
    return site.open(INSTANCES, () => site.setDatabaseClock(0));
  }

  /** Sets the database's clock this far ahead of the true time. */
  async setDatabaseClock(aheadMs: number): Promise<void> {
    const hide = (name: string, volatility: string) => `
      CREATE OR REPLACE FUNCTION stepped.${name}() RETURNS timestamptz LANGUAGE sql ${volatility}
      AS $$ SELECT pg_catalog.${name}() + interval '${aheadMs / 1000} seconds' $$`;
    const functions = [hide('now', 'STABLE'), hide('clock_timestamp', 'VOLATILE')];
    await queryOnce(this.databaseUrl, ['CREATE SCHEMA IF NOT EXISTS stepped', ...functions].join(';'));
  }

  /** Sets an instance's clock this far ahead, and waits until the times in its log show that. */
  async setInstanceClock(index: number, aheadMs: number): Promise<void> {
    const [file, instance] = [this.clockFile(index), this.at(index)];
    writeFileSync(`${file}.new`, String(aheadMs));
    renameSync(`${file}.new`, file);
    process.kill(instance.pid, 'SIGUSR2');
    await waitFor("the step to show in the instance's log", () => {
      const time = instance.stdout
        .slice(-2000)
        .match(/(?<="time":")[^"]+(?=")/g)
        ?.at(-1);
      return Math.abs(Date.parse(time ?? '') - Date.now() - aheadMs) < 30_000;
    });
  }

  protected variablesOf(index: number): Variables {
    return {
      DATABASE_URL: index === 0 ? this.line.url : this.databaseUrl,
      CLOCK_FILE: this.clockFile(index),
    };
  }

  protected async removeDatabase(): Promise<void> {
    this.line.close();
    rmSync(this.folder, { recursive: true, force: true });
    await this.postgres.remove();
  }

  private clockFile(index: number): string {
    return join(this.folder, String(index));
  }
}
