import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createDatabase, postgresPrograms, queryOnce } from '../../../bench/support/postgres';
import { scratchFolder, TEST_SETTINGS } from '../../support/database';
import { serverUrl } from '../../support/needs';
import { databaseAheadBy } from '../../support/time';
import type { Release } from './releases';

// Deadlines, sessions and idempotency records all run out. So each database is opened with its clock set to a
// given time, and the tests do not depend on today's date.

/** Gives the variables for a copy of the release's dump, whose clock runs on from `time`. */
export async function restoreDump(release: Release, time: Date) {
  const url = await createDatabase(serverUrl);
  const args = ['--single-transaction', `--dbname=${url}`, release.path('postgres.dump')];
  await promisify(execFile)(join(postgresPrograms(), 'pg_restore'), args);
  await setServerClock(url, time);
  return { ...TEST_SETTINGS, DATABASE_URL: url, ...machineClockAt(time) };
}

/** The same for its embedded folder, which holds its own secret. */
export function unpackFolder(release: Release, time: Date) {
  const folder = scratchFolder();
  release.unpack('embedded.tar.br', folder);
  return {
    ...TEST_SETTINGS,
    PITBOSS_SECRET: undefined,
    PITBOSS_DATA_DIR: folder,
    ...machineClockAt(time),
  };
}

function machineClockAt(time: Date) {
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'shift-clock.js'))}`,
    CLOCK_SHIFT_MS: String(time.getTime() - Date.now()),
  };
}

export async function setServerClock(url: string, time: Date) {
  await queryOnce(url, databaseAheadBy((time.getTime() - Date.now()) / 1000));
}
