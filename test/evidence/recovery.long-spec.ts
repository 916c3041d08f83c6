import { App, Instance, newDatabase } from '../support';
import { verify } from './forger';
import { exportLines, openRound } from './history';

const NEW_SECRET = 'another-secret-0123456789abcdefghijklmnop';

// Both commands change the whole database, so each test has its own.
const casino = new App();
beforeEach(async () => void (await casino.start(await newDatabase())));
afterEach(() => casino.stop());

async function trustNow() {
  const keys = await casino.signingKeys();
  return { keys, checkpoints: [await casino.auditor.read('/v1/audit/checkpoint')] };
}

it('recover voids open rounds and reveals every seed, and the log still verifies', async () => {
  const player = await casino.sit(await casino.table({ preset: 'las-vegas' }));
  const dealt = await openRound(player);
  const [bettor] = await casino.sitMany(await casino.sharedTable(), 2);
  const undealt = await bettor.bet();
  const trust = await trustNow();

  await casino.restart(async () => {
    const { code, stdout } = await Instance.run(['recover'], casino.settings);
    expect([code, JSON.parse(stdout)]).toEqual([0, { games: 2, roundsVoided: 2, shoesRetired: 3 }]);
  });

  for (const round of [dealt, undealt])
    expect((await casino.auditor.read(`/v1/rounds/${round.id}`)).status).toBe('void');
  expect(await player.balance()).toBe(dealt.balance + 1000);
  expect(await bettor.balance()).toBe(100_000);
  const known = [dealt.shoeId, dealt.nextShoeId, undealt.nextShoeId];
  for (const id of known) {
    expect(await casino.auditor.read(`/v1/shoes/${id}`)).toMatchObject({
      retiredReason: 'recovered',
      serverSeed: expect.any(String),
    });
  }
  expect(known).not.toContain((await player.playRound()).shoeId);

  expect(await verify(await exportLines(casino), trust)).toMatchObject({
    failure: null,
    counts: { voids: { recovered: 2 }, earlyRetirements: { recovered: 1 } },
  });
  expect((await casino.reconcile()).balanced).toBe(true);
});

it('rotate-secret retires the old secret, and old records, keys and live shoes stay good', async () => {
  const seat = await casino.sit();
  const round = await openRound(seat);
  const trust = await trustNow();

  await casino.restart(async () => {
    const rotate = (settings) =>
      Instance.run(['rotate-secret'], { ...settings, PITBOSS_NEW_SECRET: NEW_SECRET });
    expect((await rotate(casino.settings)).code).toBe(0);
    expect(await rotate(casino.settings)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('PITBOSS_SECRET is wrong'),
    });
    casino.settings.PITBOSS_SECRET = NEW_SECRET;
  });

  await seat.finish(round);
  expect((await trustNow()).keys).toEqual(trust.keys);
  expect((await verify(await exportLines(casino), trust)).failure).toBeNull();
  const { checks } = await verify(await seat.read(`/v1/rounds/${round.id}/receipt`), { keys: trust.keys });
  expect(checks.filter(({ result }) => result !== 'passed')).toEqual([]);
});
