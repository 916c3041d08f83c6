import { Database } from '../../src/platform/database/database';
import { Keyring } from '../../src/platform/keyring/keyring';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { verify } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { bodyOf, refused, useCasino } from '../support';
import { create, erase } from './erasing';
import {
  DAY,
  HOUR,
  iso,
  limitReached,
  limitsOf,
  LOSE,
  passToHour,
  PATIENT,
  setLimit,
  usedBy,
  WIN,
} from './support';

const block = (casino, { id }) =>
  casino.operator.patch(`/v1/players/${id}`, { status: 'blocked' }).expect(200);

describe('a new player with an erased external id', () => {
  const casino = useCasino(PATIENT);
  const exclude = ({ id }, body) => bodyOf(casino.operator.post(`/v1/players/${id}/exclusions`, body), 201);

  async function comeBack({ id, externalId }) {
    await erase(casino, id);
    return create(casino, `\u00a0${externalId.trim()} `);
  }

  async function seated(player, amount = 10_000) {
    await casino.tryTransfer(player, { amount }).expect(201);
    return casino.sit(undefined, { player });
  }

  afterEach(async () => {
    expect(await verify(await exportLines(casino))).toMatchObject({ failure: null });
    expect((await casino.reconcile()).disagreements).toEqual([]);
  });

  it('is blocked again, until an admin undoes that for good', async () => {
    const first = await casino.player();
    await block(casino, first);
    const second = await comeBack(first);
    expect(second).toMatchObject({ status: 'blocked', erasedAt: null });
    expect((await exportLines(casino)).at(-2).record).toMatchObject({
      playerId: second.id,
      status: 'blocked',
    });
    await refused(casino.trySit(await casino.table(), second), 409, 'player_blocked');

    await casino.admin.patch(`/v1/players/${second.id}`, { status: 'active' }).expect(200);
    expect((await comeBack(second)).status).toBe('active');
  });

  it('is excluded to the same end, however often they are erased', async () => {
    const first = await casino.player();
    const { until } = await exclude(first, {
      until: iso(casino.now() + HOUR * 1000),
      reason: 'Asked by phone',
    });
    const third = await comeBack(await comeBack(first));
    expect(third).toMatchObject({ excluded: true, excludedUntil: until });
    await refused(casino.tryTransfer(third, { amount: 1 }), 409, 'player_excluded');
    expect(await casino.auditor.readAll(`/v1/players/${third.id}/exclusions`)).toMatchObject([
      { until, setBy: 'operator', reason: null },
    ]);

    await erase(casino, third.id);
    const launch = { externalId: first.externalId, tableId: (await casino.table()).id };
    for (let tries = 0; tries < 2; tries++)
      await refused(casino.operator.post('/v1/launches', launch), 409, 'player_excluded');
    await casino.passTime(HOUR);
    expect((await create(casino, first.externalId)).excluded).toBe(false);
  });

  it('is excluded for ever, by that operator alone', async () => {
    const first = await casino.player();
    await exclude(first, { permanent: true });
    await erase(casino, first.id);
    expect((await create(await casino.neighbour(), first.externalId)).excluded).toBe(false);
    expect(await create(casino, first.externalId)).toMatchObject({ excluded: true, excludedUntil: null });
  });

  it('has the same limits, and only what was left of them until the period ends', async () => {
    await passToHour(casino, 12);
    const first = await create(casino, 'limited');
    const before = await seated(first);
    await setLimit(before, 2500);
    await setLimit(before, { lift: true });
    await setLimit(before, 3000, casino.operator);
    await setLimit(before, { kind: 'deposit', amount: 15_000 });
    await before.playRound(2000, LOSE);

    const second = await comeBack(await comeBack(first));
    await limitReached(casino.tryTransfer(second, { amount: 5001 }));
    const after = await seated(second, 5000);
    expect(await limitsOf(after)).toMatchObject([
      { kind: 'deposit', amount: 15_000, remaining: 0 },
      { kind: 'loss', setBy: 'player', amount: 2500, used: 2000, pending: null },
      { kind: 'loss', setBy: 'operator', amount: 3000, used: 2000 },
    ]);
    await after.playRound(500, LOSE);
    await limitReached(after.tryBet(100));
    expect((await setLimit(after, { lift: true })).status).toBe('waiting');

    await casino.passTime(DAY / 2);
    expect(await usedBy(after)).toEqual({ deposit: 0, loss: 0 });
    await after.playRound(2500, LOSE);
  });

  it('gains no room from earlier winnings', async () => {
    await passToHour(casino, 12);
    const first = await create(casino, 'ahead');
    const before = await seated(first);
    await setLimit(before, 1000);
    await before.playRound(1000, WIN);
    await limitReached((await seated(await comeBack(first))).tryBet(1100));
  });

  it('takes the strictest, where the first release stored the id in two spellings', async () => {
    const [bare, spaced] = [await create(casino, 'twin'), await create(casino, 'to be renamed')];
    await casino.sql(
      "WITH version AS (SELECT set_config('pitboss.version', '2', true)) UPDATE players SET external_id = 'twin ' FROM version WHERE id = $1",
      [spaced.id],
    );
    for (const [{ id }, amount] of [
      [bare, 700],
      [spaced, 500],
    ]) {
      await setLimit({ playerId: id }, amount, casino.operator);
      if (id === bare.id) await block(casino, bare);
      await erase(casino, id);
    }
    const { id, status } = await create(casino, 'twin');
    expect([status, await limitsOf({ playerId: id }, casino.auditor)]).toMatchObject([
      'blocked',
      [{ amount: 500 }],
    ]);
  });
});

describe('the hash of an erased external id', () => {
  const casino = useCasino();

  it('outlives a new secret, and new signing and sealing keys', async () => {
    const player = await casino.player();
    await block(casino, player);
    await erase(casino, player.id);

    const secret = 'another secret, of thirty-two characters or more';
    const { signingKeyId } = casino.app.get(Keyring);
    await casino.app.get(KeyRotation).afterLeak(secret);
    casino.settings.PITBOSS_SECRET = secret;
    await casino.restart();
    expect(casino.app.get(Keyring).signingKeyId).not.toBe(signingKeyId);
    expect((await create(casino, player.externalId)).status).toBe('blocked');
  });

  it("gets no key under a wrong secret, on a database of the first release's", async () => {
    const database = casino.app.get(Database);
    await casino.sql("DELETE FROM keyring WHERE purpose = 'hashing'");
    await expect(Keyring.open(database, 'a wrong secret')).rejects.toThrow(/PITBOSS_SECRET is wrong/);
    await casino.restart();
    expect(await casino.sql("SELECT FROM keyring WHERE purpose = 'hashing'")).toHaveLength(1);
  });
});
