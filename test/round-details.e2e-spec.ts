import { bodyOf, refused, useCasino } from './support';

const casino = useCasino();

it('tells a key of everybody who bet, and a token only its own balance', async () => {
  const table = await casino.sharedTable({ name: 'Salon' });
  const ada = await casino.sit(table, { displayName: 'Ada', balance: 5000 });
  const bob = await casino.sit(table, { balance: 7000 });
  const { id } = await ada.bet(1000, { ready: false });
  const path = `/v1/rounds/${id}/details`;
  await bob.bet(2000, { stack: 'AS 9H KS 9C', ready: false });
  await refused(bob.get(path), 409, 'round_not_finished');
  await bodyOf(ada.delete(`/v1/rounds/${id}/bets`), 200);
  await bodyOf(casino.admin.post(`/v1/rounds/${id}/void`, { reason: 'Test' }), 200);
  await bodyOf(casino.tryTransfer({ id: bob.playerId }, { amount: 1 }), 201);

  const idsOf = async ({ id: sessionId, playerId }) => {
    const { externalId } = await casino.auditor.read(`/v1/players/${playerId}`);
    return { sessionId, playerId, externalId, mine: false };
  };
  expect(await casino.auditor.read(path)).toEqual({
    tableName: 'Salon',
    bettors: [
      { ...(await idsOf(ada)), displayName: 'Ada', balanceBefore: 5000, balanceAfter: 5000 },
      { ...(await idsOf(bob)), displayName: null, balanceBefore: 7000, balanceAfter: 7000 },
    ],
  });
  expect((await bob.read(path)).bettors).toEqual([
    { sessionId: ada.id, displayName: 'Ada', mine: false },
    { sessionId: bob.id, displayName: null, mine: true, balanceBefore: 7000, balanceAfter: 7000 },
  ]);
  await refused((await casino.sit()).get(path), 404, 'not_found');
});

it('gives the balances of that round, whatever came later', async () => {
  const seat = await casino.sit();
  const won = await seat.act(await seat.deal('6S 7H 5D TC 9S'), 'double');
  const lost = await seat.act(await seat.deal('TS TH 8D TC'), 'stand');
  const balancesIn = async ({ id }) => {
    const [{ balanceBefore, balanceAfter }] = (await seat.read(`/v1/rounds/${id}/details`)).bettors;
    return [balanceBefore, balanceAfter];
  };
  expect(await balancesIn(won)).toEqual([100_000, 102_000]);
  expect(await balancesIn(lost)).toEqual([102_000, 101_000]);
});
