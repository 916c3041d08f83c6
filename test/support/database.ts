import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Instance } from '../../bench/support/instance';
import { createDatabase } from '../../bench/support/postgres';
import { serverUrl } from './needs';

export const ADMIN_KEY = 'test-admin-key-0123456789abcdefghijklmnop';

export type Settings = Record<string, string | undefined>;

export const TEST_SETTINGS: Settings = {
  PITBOSS_ADMIN_KEY: ADMIN_KEY,
  PITBOSS_SECRET: 'test-secret-0123456789abcdefghijklmnopqrs',
  PITBOSS_LOG_LEVEL: process.env.PITBOSS_TEST_LOG_LEVEL ?? 'silent',
  PITBOSS_RATE_LIMIT: '0',
};

/** An empty folder that is removed when the run ends. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.PITBOSS_TEST_FOLDER, 'scratch-'));
}

/** The variables for a new database: on the run's server if there is one, else embedded. */
export async function newDatabase(): Promise<Settings> {
  if (!serverUrl) return newEmbeddedDatabase();
  return { ...TEST_SETTINGS, DATABASE_URL: await createDatabase(serverUrl) };
}

/** The embedded database's first start is slow, so it is made once for the run, and copied. */
export async function newEmbeddedDatabase(): Promise<Settings> {
  const template = join(process.env.PITBOSS_TEST_FOLDER, 'template');
  if (!existsSync(template)) {
    const folder = scratchFolder();
    const { code, stderr } = await Instance.run(['migrate'], { ...TEST_SETTINGS, PITBOSS_DATA_DIR: folder });
    if (code !== 0) throw new Error(`The embedded database could not be made:\n${stderr}`);
    try {
      renameSync(folder, template);
    } catch (error) {
      // Another test file may have been quicker.
      if (!existsSync(template)) throw error;
    }
  }
  const folder = scratchFolder();
  cpSync(template, folder, { recursive: true });
  return { ...TEST_SETTINGS, PITBOSS_DATA_DIR: folder };
}
