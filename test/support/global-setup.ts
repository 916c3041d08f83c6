import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Postgres, postgresPrograms } from '../../bench/support/postgres';
import { bundleLibraries } from './libraries/bundle';

/** Lets functions in the schema `test_time` hide PostgreSQL's own. Only `passTime` makes that schema. */
export const SEARCH_PATH = 'public, test_time, pg_catalog';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED_BYTES = 4e9;

/** Databases are copied and dropped by the hundred, which is much quicker in memory. */
function useMemoryIfThereIsRoom() {
  if (process.env.TMPDIR || !existsSync(IN_MEMORY)) return;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  if (bavail * bsize >= ROOM_NEEDED_BYTES) process.env.TMPDIR = IN_MEMORY;
}

/** One PostgreSQL server and one scratch folder for the whole run. Test files find them in the environment. */
export default async function globalSetup() {
  await bundleLibraries();
  useMemoryIfThereIsRoom();
  process.env.PITBOSS_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'pitboss-test-'));
  delete process.env.PITBOSS_TEST_SERVER_URL;
  if (process.env.PITBOSS_TEST_DATABASE === 'embedded' || !postgresPrograms()) return;
  globalThis.postgres = await Postgres.start({ settings: { search_path: SEARCH_PATH } });
  process.env.PITBOSS_TEST_SERVER_URL = globalThis.postgres.url;
}
