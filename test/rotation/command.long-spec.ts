import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryOnce } from '../../bench/support/postgres';
import { textOf, exportLines } from '../evidence/history';
import { expectSound, logLines, manualsRole, whileLocked } from '../operations/helpers';
import {
  App,
  Casino,
  describeOnServer,
  Instance,
  newDatabase,
  newEmbeddedDatabase,
  refused,
  scratchFolder,
  useCasino,
  useInstances,
  waitFor,
} from '../support';
import { linkTo, NEW_SECRET, rotationsIn } from './support';

const rotate = (settings) => Instance.run(['rotate-keys'], settings);
const LEAKED = ['rotate-keys', '--leaked'];
const rotateLeaked = (settings, secret = NEW_SECRET) =>
  Instance.run(LEAKED, { ...settings, PITBOSS_NEW_SECRET: secret });

async function verifyWith(casino: Casino, keys) {
  const [keysFile, exportFile] = ['keys.json', 'export.ndjson'].map((name) => join(scratchFolder(), name));
  writeFileSync(keysFile, JSON.stringify({ data: keys }));
  writeFileSync(exportFile, textOf(await exportLines(casino)));
  return Instance.run(['verify', exportFile, '--keys', keysFile]);
}

describeOnServer('pitboss rotate-keys', () => {
  const start = useInstances();

  it("replaces the keys beside a server in the manual's role, and --leaked locks that server out", async () => {
    const owner = await newDatabase();
    const settings = { ...owner, DATABASE_URL: await manualsRole(owner.DATABASE_URL) };
    const instance = await start(settings);
    const casino = await new Casino().connect(instance.url);
    const [seat, firstKeys] = [await casino.sit(), await casino.signingKeys()];
    expect(await rotate(settings)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("schema's owner"),
    });

    let open = await seat.deal('TS 9H KD 9C');
    const routine = await rotate(owner);
    const [{ id, fingerprint }] = await casino.signingKeys();
    expect(JSON.parse(routine.stdout)).toEqual({
      oldKey: { id: firstKeys[0].id, fingerprint: firstKeys[0].fingerprint },
      newKey: { id, fingerprint },
      leaked: false,
      operators: 1,
      formatVersion: 2,
    });
    expect(routine.stderr).toContain('Every operator has moved to format 2');
    const link = await linkTo(casino, await seat.act(open, 'stand'));
    expect(await verifyWith(casino, firstKeys)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`CONFIRM .* ${fingerprint}`)),
    });

    open = await seat.deal('TS 9H KD 9C');
    const leaked = await rotateLeaked(owner);
    expect(JSON.parse(leaked.stdout)).toMatchObject({ leaked: true, roundsVoided: 1, shoesRetired: 2 });
    expect(leaked.stdout + leaked.stderr).not.toContain(NEW_SECRET);
    for (const request of [
      seat.tryBet(),
      casino.tryTransfer({ id: seat.playerId }, { amount: 1 }),
      casino.auditor.get('/v1/audit/checkpoint'),
      casino.anonymous.get('/health/ready'),
      link(),
    ])
      expect((await refused(request, 503, 'unavailable')).detail).toContain('with the new secret');
    await waitFor('an error in the log', () =>
      logLines(instance).some(({ level, msg }) => level === 'error' && msg.includes('new PITBOSS_SECRET')),
    );
    await instance.stop();

    expect((await Instance.run(['serve'], settings)).stderr).toContain('PITBOSS_SECRET is wrong');
    casino.url = (await start({ ...settings, PITBOSS_SECRET: NEW_SECRET })).url;
    expect([(await seat.view(open)).status, await seat.balance()]).toEqual(['void', 101_000]);
    await seat.playRound();
    const keys = await casino.signingKeys();
    expect(await verifyWith(casino, firstKeys)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`Confirm ${keys[0].id}, fingerprint ${keys[0].fingerprint}`),
    });
    expect((await verifyWith(casino, keys)).code).toBe(0);
  });

  describe('--leaked', () => {
    const casino = useCasino();

    it('changes nothing without the right secret and a new one', async () => {
      const { settings } = casino;
      const keys = await casino.signingKeys();
      for (const [variables, secret, cause] of [
        [settings, '', 'Set PITBOSS_NEW_SECRET'],
        [settings, settings.PITBOSS_SECRET, 'is the secret in use'],
        [{ ...settings, PITBOSS_SECRET: 'wrong'.repeat(8) }, 'other'.repeat(8), 'PITBOSS_SECRET is wrong'],
      ] as const) {
        expect(await rotateLeaked(variables, secret)).toMatchObject({
          code: 1,
          stderr: expect.stringContaining(cause),
        });
      }
      expect(await casino.signingKeys()).toEqual(keys);
    });

    it('leaves play halted if it is killed half-way, and the same command then finishes it', async () => {
      const before = { ...casino.settings };
      const seat = await casino.sit();
      const open = await seat.deal('TS 9H KD 9C');
      await whileLocked(casino, 'SELECT FROM games FOR UPDATE', [], async () => {
        const command = new Instance(LEAKED, { ...before, PITBOSS_NEW_SECRET: NEW_SECRET });
        await waitFor('the keys to be replaced', () => command.stderr.includes('Play is halted'));
        await command.kill();
      });
      await casino.restart(async () => void (casino.settings.PITBOSS_SECRET = NEW_SECRET));
      expect((await refused(seat.tryAct(open, 'stand'), 503, 'unavailable')).detail).toContain('recover');

      expect(JSON.parse((await rotateLeaked(before)).stdout)).toMatchObject({ roundsVoided: 1 });
      expect(await queryOnce(before.DATABASE_URL, 'SELECT FROM installation WHERE halted')).toEqual([]);
      await seat.playRound();
      expect(rotationsIn(await exportLines(casino))).toHaveLength(2);
      await expectSound(casino);
    });
  });
});

it('rotates the keys of the embedded database, and keeps its new secret in the folder', async () => {
  const settings = { ...(await newEmbeddedDatabase()), PITBOSS_SECRET: undefined };
  const casino = new App();
  await casino.start(settings);
  try {
    const seat = await casino.sit();
    const open = await seat.deal('TS 9H KD 9C');
    await casino.restart(async () => {
      expect((await rotate(settings)).code).toBe(0);
      expect((await rotateLeaked(settings)).code).toBe(0);
    });
    expect(readFileSync(join(settings.PITBOSS_DATA_DIR, 'secret'), 'utf8')).toBe(`${NEW_SECRET}\n`);
    expect((await seat.view(open)).status).toBe('void');
    await seat.playRound();
    await expectSound(casino);
  } finally {
    await casino.stop();
  }
});
