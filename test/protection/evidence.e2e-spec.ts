import { describeReport } from '../../src/cli/verify-report';
import { Database } from '../../src/platform/database/database';
import { periodAt } from '../../src/protection/calendar';
import { alter } from '../evidence/behind-the-api';
import { verify } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { bodyOf, useCasino } from '../support';
import { ELEVEN, iso, LOSE, passToHour, setLimit, WIN } from './support';

const casino = useCasino();
beforeEach(() => passToHour(casino, 6));

const patch = (at, seat, body) => bodyOf(at.admin.patch(`/v1/players/${seat.playerId}`, body), 200);
const exclude = (seat, body) => bodyOf(seat.post(`/v1/players/${seat.playerId}/exclusions`, body), 201);

it('signs limits, exclusions and minRoundSeconds in format 2, with no reason', async () => {
  const at = await casino.neighbour();
  const seat = await at.sit();
  await seat.playRound();
  const set = await setLimit(seat, 1000);
  const lift = await setLimit(seat, { lift: true });
  const { id } = await exclude(seat, { permanent: true, reason: 'Private matter' });
  await at.table({ minRoundSeconds: 5 });

  const lines = await exportLines(at);
  expect(lines.flatMap(({ record }) => (record?.formatVersion === 2 ? record : []))).toMatchObject([
    { type: 'limit_changed', limitId: set.id, playerId: seat.playerId, amount: 1000, status: 'in_force' },
    { type: 'limit_changed', amount: null, status: 'waiting', effectiveAt: lift.effectiveAt },
    { type: 'player_excluded', exclusionId: id, until: null, setBy: 'player' },
    { type: 'table_changed', minRoundSeconds: 5 },
  ]);
  expect(JSON.stringify(lines)).not.toContain('Private');
  expect(await verify(lines)).toMatchObject({ verified: true, barredBets: { count: 0 } });
});

it.each([
  ['a limit', (_, seat) => setLimit(seat, 1000)],
  ['an exclusion', (_, seat) => exclude(seat, { permanent: true })],
  ['a reality check', (at, seat) => patch(at, seat, { realityCheckSeconds: 60 })],
  ['minRoundSeconds', (at) => at.table({ minRoundSeconds: 5 })],
])('%s shuts out the programs that would ignore it', async (_, use) => {
  const at = await casino.neighbour();
  const seat = await at.sit();
  await seat.playRound();
  const needed =
    'SELECT least_version FROM operators WHERE id = (SELECT operator_id FROM players WHERE id = $1)';
  expect(await casino.sql(needed, [seat.playerId])).toEqual([{ least_version: 1 }]);
  await use(at, seat);
  expect(await casino.sql(needed, [seat.playerId])).toEqual([{ least_version: 2 }]);
});

/** As a server would that ignores what it has signed. */
const forget = (seat) =>
  casino.app.get(Database).transaction((tx) =>
    tx.query(
      `WITH game AS (UPDATE games SET version = version + 1 WHERE id = (SELECT game_id FROM sessions WHERE id = $2))
     UPDATE players SET status = 'active', excluded_until = NULL WHERE id = $1`,
      [seat.playerId, seat.id],
    ),
  );

describe('the verifier', () => {
  it.each([
    ['block', (at, seat) => patch(at, seat, { status: 'blocked' })],
    ['exclusion', (_, seat) => exclude(seat, { permanent: true })],
  ])('warns of a bet more than 30 s into their %s, but not of one before', async (kind, bar) => {
    const at = await casino.neighbour();
    const seat = await at.sit();
    await bar(at, seat);
    await forget(seat);
    await seat.playRound();
    await casino.passTime(32);
    const late = await seat.playRound();

    const report = await verify(await exportLines(at));
    const bets = [{ playerId: seat.playerId, roundId: late.id, kind }];
    expect(report).toMatchObject({ verified: true, barredBets: { count: 1, bets } });
    expect(describeReport(report as never)).toMatch(
      new RegExp(`WARNING: 1 bet .*\n.*${late.id}.*${kind} since`),
    );
  });

  it('does not warn of a round that is played out, or of bets after the end', async () => {
    const at = await casino.neighbour();
    const seat = await at.sit();
    const round = await seat.deal(ELEVEN);
    await patch(at, seat, { status: 'blocked' });
    await exclude(seat, { until: iso(casino.now() + 200_000) });
    await casino.passTime(100);
    await seat.act(round, 'double');
    await patch(at, seat, { status: 'active' });
    await casino.passTime(102);
    await seat.playRound();
    const report = await verify(await exportLines(at));
    expect(report).toMatchObject({ verified: true, barredBets: { count: 0 } });
    expect(describeReport(report as never)).not.toContain('WARNING');
  });
});

describe('reconciliation', () => {
  it.each([
    ['loss', 1499, /stake of 2000 took the player's loss limit of 1499 a day to 1500/],
    ['stake', 2499, /stake of 2000 took the player's stake limit of 2499 a day to 2500/],
    ['deposit', 5499, /deposit of 500 took the player's deposit limit of 5499 a day to 5500/],
  ])('finds what passed a %s limit by one cent', async (kind, lower, detail) => {
    const at = await casino.neighbour();
    const seat = await at.sit(undefined, { balance: 5000 });
    const { id } = await setLimit(seat, { kind, amount: lower + 1 });
    await casino.passTime(60);
    await seat.playRound(500, WIN);
    await seat.playRound(2000, WIN);
    await bodyOf(at.tryTransfer({ id: seat.playerId }, { amount: 500 }), 201);
    expect((await at.reconcile()).disagreements).toEqual([]);

    await alter(casino, 'limit_changes', 'UPDATE limit_changes SET amount = $2 WHERE id = $1', [id, lower]);
    expect(await at.reconcile()).toMatchObject({
      balanced: false,
      disagreements: [{ kind: 'limit', playerId: seat.playerId, detail: expect.stringMatching(detail) }],
    });
    expect((await at.reconcile({ from: iso(casino.now() + 1000) })).balanced).toBe(true);
  });

  it("counts what a limit's month had used before the period", async () => {
    await casino.passTime((periodAt('month', 'UTC', casino.now()).toMs - casino.now()) / 1000 + 60);
    const at = await casino.neighbour();
    const player = await at.player({ balance: 5000 });
    const limit = { kind: 'deposit', period: 'month', currency: 'FUN', amount: 5500 };
    const { id } = await bodyOf(at.operator.post(`/v1/players/${player.id}/limits`, limit), 201);
    await casino.passTime(27 * 86_400);
    const from = iso(casino.now());
    await bodyOf(at.tryTransfer(player, { amount: 500 }), 201);
    await alter(casino, 'limit_changes', 'UPDATE limit_changes SET amount = 5499 WHERE id = $1', [id]);
    expect((await at.reconcile({ from })).disagreements).toMatchObject([{ kind: 'limit' }]);
  });

  it('does not blame play from before a limit, or from after it was lifted', async () => {
    const at = await casino.neighbour();
    const seat = await at.sit();
    await seat.playRound(5000, LOSE);
    await setLimit(seat, 1000, at.operator);
    await casino.passTime(60);
    await setLimit(seat, { lift: true }, at.operator);
    await casino.passTime(60);
    await seat.playRound(5000, LOSE);
    expect((await at.reconcile()).disagreements).toEqual([]);
  });
});
