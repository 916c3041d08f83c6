import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Instance } from '../../bench/support/instance';
import { createDatabase, queryOnce } from '../../bench/support/postgres';
import { loadConfig } from '../../src/platform/config';
import { openPlatform } from '../../src/platform/platform.module';
import { SCHEMA } from '../../src/schema';
import { serverUrl } from './needs';
import { oncePerRun } from './once-per-run';

/** The migrated database, or the embedded one's folder, that the others are copied from. */
const TEMPLATE = 'migrated';

export const ADMIN_KEY = 'test-admin-key-0123456789abcdefghijklmnop';

export type Settings = Record<string, string | undefined>;

export const TEST_SETTINGS: Settings = {
  PITBOSS_ADMIN_KEY: ADMIN_KEY,
  PITBOSS_SECRET: 'test-secret-0123456789abcdefghijklmnopqrs',
  PITBOSS_LOG_LEVEL: process.env.PITBOSS_TEST_LOG_LEVEL ?? 'silent',
  PITBOSS_RATE_LIMIT: '0',
  PITBOSS_ALLOW_PRIVATE_URLS: 'true',
};

const folders: string[] = [];
const databases: string[] = [];

/** An empty folder that is removed when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(process.env.PITBOSS_TEST_FOLDER, 'scratch-')));
  return folders.at(-1);
}

async function scratchDatabase(template?: string): Promise<Settings> {
  const DATABASE_URL = await createDatabase(serverUrl, undefined, template);
  databases.push(new URL(DATABASE_URL).pathname.slice(1));
  return { ...TEST_SETTINGS, DATABASE_URL };
}

/** Called after each test file. Files are much quicker to remove before they have reached the disk. */
export async function removeScratch() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
  for (const name of databases.splice(0)) await queryOnce(serverUrl, `DROP DATABASE "${name}" WITH (FORCE)`);
}

/** The variables for a migrated database with no operator: on the run's server if there is one, else embedded. */
export async function newDatabase(): Promise<Settings> {
  if (!serverUrl) return newEmbeddedDatabase();
  await oncePerRun('server-template', async () => {
    const DATABASE_URL = await createDatabase(serverUrl, TEMPLATE);
    const { database } = await openPlatform(loadConfig({ ...TEST_SETTINGS, DATABASE_URL }), SCHEMA);
    await database.close();
  });
  return scratchDatabase(TEMPLATE);
}

/** For tests of a first start. The embedded database is too slow to make anew, so there it has the schema. */
export async function emptyDatabase(): Promise<Settings> {
  return serverUrl ? scratchDatabase() : newEmbeddedDatabase();
}

export async function newEmbeddedDatabase(): Promise<Settings> {
  const template = join(process.env.PITBOSS_TEST_FOLDER, TEMPLATE);
  await oncePerRun('embedded-template', async () => {
    const { code, stderr } = await Instance.run(['migrate'], {
      ...TEST_SETTINGS,
      PITBOSS_DATA_DIR: template,
    });
    if (code !== 0) throw new Error(`The embedded database could not be made:\n${stderr}`);
  });
  const folder = scratchFolder();
  cpSync(template, folder, { recursive: true });
  return { ...TEST_SETTINGS, PITBOSS_DATA_DIR: folder };
}
