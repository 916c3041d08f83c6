import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { environmentWith, PROGRAM } from '../../bench/support/instance';
import { createDatabase, queryOnce } from '../../bench/support/postgres';
import { describeOnServer, Instance, scratchFolder, TEST_SETTINGS } from '../support';
import { serverUrl } from '../support/needs';
import { RELEASES } from './support/releases';
import { itStillWorks } from './support/still-works';
import { restoreDump, setServerClock, unpackFolder } from './support/stored';
import { readPage } from '../support/manual';

const [release] = RELEASES;

/** An empty database whose owner is no superuser. */
async function ownedDatabase() {
  const name = `owner_${randomBytes(6).toString('hex')}`;
  await queryOnce(serverUrl, `CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await queryOnce(serverUrl, `CREATE DATABASE ${name} OWNER ${name}`);
  return `postgres://${name}:${name}@${new URL(serverUrl).host}/${name}`;
}

/** Runs the manual's commands. Its `pitboss serve` only tells the secret that it was given. */
async function followManual(url: string, folder: string) {
  const manual = readPage('upgrades.md');
  const commands = /# Moving embedded data to PostgreSQL\n[^`]+```sh\n([^`]+)```/.exec(manual)[1];
  const script = `pitboss() { if [ "$1" = serve ]; then printenv PITBOSS_SECRET >&2; else "$NODE" "$PROGRAM" "$@"; fi; }
    ${commands.replace(/postgres:\S+/, url).replace('./.pitboss', JSON.stringify(folder))}`;
  const env = environmentWith({ NODE: process.execPath, PROGRAM });
  const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', script], { env });
  return { rows: JSON.parse(stdout).rows, secret: stderr.trim() };
}

async function expectRefusal(command: string, settings, cause: RegExp) {
  const { code, stderr } = await Instance.run([command], settings);
  expect([code, ...stderr.trim().split('\n')]).toEqual([1, expect.stringMatching(cause)]);
}

describeOnServer("a release's embedded folder, moved as the manual says", () => {
  const answers = release.read('embedded-answers.json.br');
  let folder: string, url: string, moved;

  itStillWorks(answers, async (time) => {
    folder = unpackFolder(release, time).PITBOSS_DATA_DIR;
    url = await ownedDatabase();
    moved = await followManual(url, folder);
    await setServerClock(url, time);
    return { ...TEST_SETTINGS, DATABASE_URL: url, PITBOSS_SECRET: moved.secret };
  });

  it('has its rows counted, and is append-only again', async () => {
    expect(moved.rows.log_entries).toBe(answers.kept.checkpoint.checkpoint.size);
    await expect(queryOnce(url, 'DELETE FROM ledger_entries')).rejects.toThrow('append-only');
  });

  it('is not served again from its folder', async () => {
    await expectRefusal('migrate', { PITBOSS_DATA_DIR: folder }, /has moved to PostgreSQL/);
  });
});

describeOnServer('move-to-postgres refuses', () => {
  it('to run without a target, or without a source', async () => {
    const PITBOSS_DATA_DIR = scratchFolder();
    await expectRefusal('move-to-postgres', { PITBOSS_DATA_DIR }, /Set DATABASE_URL/);
    const settings = { PITBOSS_DATA_DIR, DATABASE_URL: await createDatabase(serverUrl) };
    await expectRefusal('move-to-postgres', settings, /no embedded database in .*PITBOSS_DATA_DIR/);
    expect(readdirSync(PITBOSS_DATA_DIR)).toEqual([]);
  });

  it('a database that is in use, and does not even migrate it', async () => {
    const { DATABASE_URL } = await restoreDump(release, new Date());
    const { PITBOSS_DATA_DIR } = unpackFolder(release, new Date());
    const state = () =>
      queryOnce(DATABASE_URL, 'SELECT name FROM migrations UNION SELECT id FROM operators ORDER BY 1');
    const before = await state();
    await expectRefusal('move-to-postgres', { DATABASE_URL, PITBOSS_DATA_DIR }, /used by Pitboss already/);
    expect(await state()).toEqual(before);
    expect(readdirSync(PITBOSS_DATA_DIR)).not.toContain('moved');
  });
});
