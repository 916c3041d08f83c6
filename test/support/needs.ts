import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The run's PostgreSQL server, or undefined on the embedded database. */
export const serverUrl = process.env.PITBOSS_TEST_SERVER_URL;

/** Where a program is, if it is installed. Debian keeps servers in /usr/sbin, which a user's PATH lacks. */
export const programPath = (name: string) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** Chromium's program: the one that CHROMIUM_PATH names, else the first on the PATH. */
export const chromiumPath =
  process.env.CHROMIUM_PATH ??
  ['chromium', 'chromium-browser', 'google-chrome'].map(programPath).find(Boolean);

export const firefoxPath = process.env.FIREFOX_PATH ?? programPath('firefox-esr') ?? programPath('firefox');

/** A `describe` whose tests are left out, and named at the end of the run, where `what` is missing. */
export function describeWith(what: string, present: unknown) {
  return (name: string, tests: () => void) =>
    present ? describe(name, tests) : describe.skip(`[needs ${what}] ${name}`, tests);
}

export const describeOnServer = describeWith('a PostgreSQL server', serverUrl);
export const describeInBrowser = describeWith('Chromium', chromiumPath);
