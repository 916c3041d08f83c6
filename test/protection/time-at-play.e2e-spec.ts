import { bodyOf, invalid, refused, useCasino } from '../support';
import { ELEVEN, iso, LOSE, PATIENT, WIN } from './support';

const casino = useCasino(PATIENT);

const sessionOf = (seat) => seat.read(`/v1/sessions/${seat.id}`);
const after = (time: string, seconds: number) => iso(Date.parse(time) + 1000 * seconds);

async function moveOn(seat, pauseSeconds: number, table?) {
  await seat.leave();
  await casino.passTime(pauseSeconds);
  return casino.sit(table, { player: { id: seat.playerId } });
}

it('a session tells its net result, and no times while nothing is set', async () => {
  const seat = await casino.sit();
  await seat.playRound(1000, WIN);
  await seat.playRound(3000, LOSE);
  expect(await sessionOf(seat)).toMatchObject({ net: -2000, nextBetAt: null, realityCheckAt: null });
});

describe('a reality check', () => {
  const tryPatch = (seat, body, client = seat) => client.patch(`/v1/players/${seat.playerId}`, body);
  const every = (seat, realityCheckSeconds, client = seat) =>
    bodyOf(tryPatch(seat, { realityCheckSeconds }, client), 200);
  const tryAcknowledge = (seat) => seat.post(`/v1/sessions/${seat.id}/reality-checks`);
  const due = (seat) => refused(seat.tryBet(), 409, 'reality_check_due');

  it('stops the next bet, but not the open round, until it is acknowledged', async () => {
    const seat = await casino.sit();
    await every(seat, 600);
    expect((await sessionOf(seat)).realityCheckAt).toBe(after(seat.session.createdAt, 600));
    const round = await seat.deal(ELEVEN);
    await casino.passTime(601);
    await seat.act(round, 'double');
    await due(seat);
    const renewed = await casino.renew(seat);
    await due(renewed);

    const { realityCheckAt } = await bodyOf(tryAcknowledge(renewed), 201);
    expect(Date.parse(realityCheckAt) - casino.now()).toBeGreaterThan(540_000);
    await renewed.playRound();
    await casino.passTime(601);
    await due(renewed);
  });

  it('comes at the shorter of the two intervals, and neither side clears the other', async () => {
    const seat = await casino.sit();
    await every(seat, 900, casino.operator);
    expect((await every(seat, 3600)).realityCheckSeconds).toBe(900);
    expect((await every(seat, null)).realityCheckSeconds).toBe(900);
    await every(seat, 300);
    expect(await every(seat, null, casino.admin)).toMatchObject({
      realityCheckSeconds: 300,
      ownRealityCheckSeconds: 300,
      operatorRealityCheckSeconds: null,
    });
    await casino.passTime(301);
    await due(seat);
    await every(seat, null);
    await seat.playRound();
  });

  it('runs on across sessions, until they are 30 minutes apart', async () => {
    const first = await casino.sit();
    await every(first, 3000);
    const second = await moveOn(first, 1700);
    expect(second.session.realityCheckAt).toBe(after(first.session.createdAt, 3000));
    const third = await moveOn(second, 1700);
    await due(third);
    const rested = await moveOn(third, 1801);
    expect(rested.session.realityCheckAt).toBe(after(rested.session.createdAt, 3000));
    await refused(tryAcknowledge(third), 409, 'session_ended');
  });

  it('is all that a token may change, and only of its own player', async () => {
    const [seat, other] = [await casino.sit(), await casino.sit()];
    await refused(tryPatch(seat, { realityCheckSeconds: 60, displayName: 'Me' }), 403, 'forbidden');
    await refused(tryPatch(seat, { displayName: null }), 403, 'forbidden');
    await refused(tryPatch(seat, { status: 'active' }), 403, 'forbidden');
    await refused(tryPatch(other, { realityCheckSeconds: 60 }, seat), 404, 'not_found');
    await refused(seat.post(`/v1/sessions/${other.id}/reality-checks`), 404, 'not_found');
    await invalid(tryPatch(seat, { realityCheckSeconds: 0 }), '/realityCheckSeconds');
    expect((await sessionOf(seat)).realityCheckSeconds).toBeNull();
  });
});

describe('minRoundSeconds', () => {
  const tooSoon = async (seat) => (await refused(seat.tryBet(), 409, 'too_soon')).nextBetAt;

  it('holds back the next bet, and says until when', async () => {
    const seat = await casino.sit(await casino.table({ minRoundSeconds: 300 }));
    const round = await seat.deal(ELEVEN);
    await refused(seat.tryBet(), 409, 'round_in_progress');
    await seat.act(round, 'double');
    expect(await tooSoon(seat)).toBe(after(round.createdAt, 300));
    expect((await sessionOf(seat)).nextBetAt).toBe(after(round.createdAt, 300));
    await casino.passTime(301);
    expect((await sessionOf(seat)).nextBetAt).toBeNull();
    await seat.playRound();
  });

  it('holds across sessions and tables, and from the moment that it is set', async () => {
    const table = await casino.table();
    const first = await casino.sit();
    const round = await first.playRound();
    const third = await moveOn(await moveOn(first, 1), 1, table);
    await casino.changeTable(table, { minRoundSeconds: 300 });
    expect(await tooSoon(third)).toBe(after(round.createdAt, 300));
    await casino.changeTable(table, { minRoundSeconds: 0 });
    await third.playRound();
  });

  it('lets a player at a shared table change their bets, and binds only those who were dealt in', async () => {
    const table = await casino.sharedTable({ minRoundSeconds: 600 });
    const [ada, bob] = await casino.sitMany(table, 2);
    await bodyOf(ada.delete(`/v1/rounds/${(await ada.bet()).id}/bets`), 200);
    const round = await ada.bet(1000, WIN);
    await casino.passTime(301);
    await bob.leave();
    await ada.finish(await ada.view(round));
    await tooSoon(ada);
    await (await casino.sit(table, { player: { id: bob.playerId } })).bet();
  });
});
