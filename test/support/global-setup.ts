import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Postgres, postgresPrograms } from '../../bench/support/postgres';
import { bundleLibraries } from './libraries/bundle';

/** Lets functions in the schema `test_time` hide PostgreSQL's own. Only `passTime` makes that schema. */
export const SEARCH_PATH = 'public, test_time, pg_catalog';

/** One PostgreSQL server and one scratch folder for the whole run. Test files find them in the environment. */
export default async function globalSetup() {
  await bundleLibraries();
  process.env.PITBOSS_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'pitboss-test-'));
  delete process.env.PITBOSS_TEST_SERVER_URL;
  if (process.env.PITBOSS_TEST_DATABASE === 'embedded' || !postgresPrograms()) return;
  globalThis.postgres = await Postgres.start({ settings: { search_path: SEARCH_PATH } });
  process.env.PITBOSS_TEST_SERVER_URL = globalThis.postgres.url;
}
