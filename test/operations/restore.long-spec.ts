import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from '../../bench/support/instance';
import { postgresPrograms, queryOnce } from '../../bench/support/postgres';
import { App, bodyOf, describeOnServer, emptyDatabase, Instance, scratchFolder } from '../support';
import { blocksOfManual, manualsRole } from './helpers';

describeOnServer("the manual's backup, under the manual's roles", () => {
  const [BACKUP, RESTORE] = blocksOfManual('recovery.md', 'Taking a backup', 'sh');
  const { bin } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
  const casino = new App();
  const owner = { username: `owner_${randomBytes(4).toString('hex')}`, password: 'owner' };
  let folder: string;

  const shell = (script: string, variables) =>
    promisify(execFile)('bash', ['-ec', `pitboss() { node "$PITBOSS" "$@"; }\n${script}`], {
      cwd: folder,
      env: {
        PATH: postgresPrograms() + delimiter + process.env.PATH,
        PITBOSS: join(PROJECT_ROOT, bin.pitboss),
        ...variables,
      },
    });

  /** An empty database, and its URL for an owner who is no superuser. */
  async function handOver({ DATABASE_URL }) {
    const url = new URL(DATABASE_URL);
    await queryOnce(DATABASE_URL, `ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${owner.username}`);
    return Object.assign(url, owner);
  }

  beforeAll(async () => {
    folder = scratchFolder();
    const settings = await emptyDatabase();
    await queryOnce(
      settings.DATABASE_URL,
      `CREATE ROLE ${owner.username} LOGIN PASSWORD '${owner.password}'`,
    );
    await shell('pitboss migrate', { DATABASE_URL: (await handOver(settings)).href });
    await casino.start({ ...settings, DATABASE_URL: await manualsRole(settings.DATABASE_URL) });
  });
  afterAll(() => casino.stop());

  it('keeps the last good dump when it fails', async () => {
    writeFileSync(join(folder, 'pitboss.dump'), 'the last good one');
    const DATABASE_URL = `${casino.settings.DATABASE_URL}_missing`;
    await expect(shell(BACKUP, { DATABASE_URL })).rejects.toThrow('does not exist');
    expect(readFileSync(join(folder, 'pitboss.dump'), 'utf8')).toBe('the last good one');
  });

  it('is restored and recovered, and deals no card whose seed was revealed in the lost part', async () => {
    const save = async (name: string, path: string) => {
      writeFileSync(join(folder, name), await (await casino.auditor.get(path).responseType('blob')).body);
      return join(folder, name);
    };
    const seat = await casino.sit(await casino.table({ preset: 'las-vegas' }));
    const kept = await seat.playRound();
    const open = await seat.deal('TS 9H KD 9C');
    const keys = join(folder, 'keys.json');
    writeFileSync(keys, JSON.stringify(await casino.auditor.read('/v1/audit/signing-keys')));
    const before = await save('before.ndjson', '/v1/audit/export');
    await shell(BACKUP, casino.settings);

    await seat.finish(open);
    const deposit = () =>
      casino.tryTransfer({ id: seat.playerId }, { amount: 7, reference: 'after the backup' });
    await bodyOf(deposit(), 201);
    await seat.leave();
    const { serverSeed } = await casino.auditor.read(`/v1/shoes/${kept.shoeId}`);
    const lost = await save('lost.ndjson', '/v1/audit/export');

    await casino.restart(async () => {
      const { href: OWNER_URL, pathname } = await handOver(await emptyDatabase());
      casino.settings.DATABASE_URL = Object.assign(new URL(casino.settings.DATABASE_URL), { pathname }).href;
      const { stdout } = await shell(RESTORE, { ...casino.settings, OWNER_URL });
      expect(JSON.parse(stdout)).toEqual({ games: 1, roundsVoided: 1, shoesRetired: 3 });
      await expect(queryOnce(OWNER_URL, 'DELETE FROM ledger_entries')).rejects.toThrow('append-only');
    });

    expect([(await seat.view(open)).status, await seat.balance()]).toEqual(['void', kept.balance]);
    expect(await casino.auditor.read(`/v1/shoes/${kept.shoeId}`)).toMatchObject({
      serverSeed,
      retiredReason: 'recovered',
    });
    expect((await bodyOf(deposit(), 201)).balance).toBe(kept.balance + 7);
    expect([kept.shoeId, open.nextShoeId]).not.toContain((await seat.playRound()).shoeId);
    expect((await casino.reconcile()).balanced).toBe(true);

    const after = await save('after.ndjson', '/v1/audit/export');
    const verify = async (checkpoint) =>
      (await Instance.run(['verify', after, '--keys', keys, '--checkpoint', checkpoint])).code;
    // An auditor who saw the lost part can prove that it is gone.
    expect([await verify(before), await verify(lost)]).toEqual([0, 1]);
  });
});
