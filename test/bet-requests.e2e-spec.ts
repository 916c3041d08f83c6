import { bodyOf, describeOnServer, refused, useCasino, useTwin } from './support';

const casino = useCasino();
const WAIT = { ready: false };

/** A round that stays open for bets, whatever the second player does. */
async function openRound() {
  const table = await casino.sharedTable();
  const [other, seat] = await casino.sitMany(table, 2);
  return { table, other, seat, round: await other.bet(1000, WAIT) };
}

async function betAndTakeBack(seat, times: number, bets: number | object = 1000) {
  for (let count = 0; count < times; count++) {
    await bodyOf(seat.delete(`/v1/rounds/${(await seat.bet(bets, WAIT)).id}/bets`), 200);
  }
}

it("takes 20 bet requests of a player's in a round, however many bets each has, and 20 more in the next", async () => {
  const { other, seat, round } = await openRound();
  await betAndTakeBack(seat, 19, [{ amount: 100 }, { amount: 100 }]);
  await refused(seat.tryBet(1), 422, 'bet_out_of_limits');
  await refused(seat.tryBet(Array(3).fill({ amount: 50_000 })), 402, 'insufficient_funds');
  const last = () => seat.tryBet(1000, WAIT).set('Idempotency-Key', 'twentieth');
  const twentieth = await bodyOf(last(), 201);

  await refused(seat.tryBet(), 409, 'too_many_bets');
  expect(await bodyOf(last().expect('Idempotent-Replayed', 'true'), 201)).toEqual(twentieth);
  expect(await seat.balance()).toBe(99_000);
  await other.bet();
  expect((await seat.bet([])).status).not.toBe('betting');
  await casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'A test' });
  expect((await seat.bet()).id).not.toBe(round.id);
});

it('counts no repeat, and goes on counting when the player sits down anew', async () => {
  const { table, seat, round } = await openRound();
  for (let tries = 0; tries < 3; tries++)
    await bodyOf(seat.tryBet(1000, WAIT).set('Idempotency-Key', 'first'), 201);
  await bodyOf(seat.delete(`/v1/rounds/${round.id}/bets`), 200);
  await seat.leave();
  const again = await casino.sit(table, { player: { id: seat.playerId } });
  await betAndTakeBack(again, 19);
  await refused(again.tryBet(), 409, 'too_many_bets');
});

describeOnServer('on two instances', () => {
  const twin = useTwin(casino);

  it('counts what either has taken', async () => {
    const { seat } = await openRound();
    for (const server of [casino, twin, casino, twin]) await betAndTakeBack(seat.at(server), 5);
    for (const server of [casino, twin]) await refused(seat.at(server).tryBet(), 409, 'too_many_bets');
  });
});
