import { refused, useCasino } from './support';

const casino = useCasino();
const changed = (pending) => refused(pending, 409, 'table_changed');

it('refuses a bet under a version that has been replaced, and stakes nothing', async () => {
  const table = await casino.table();
  const seat = await casino.sit(table);
  const { balance } = await seat.playRound(1000, { tableVersion: 1 });
  await casino.changeTable(table, { minBet: 2000 });
  for (const tableVersion of [1, 3])
    expect((await changed(seat.tryBet(1000, { tableVersion }))).tableVersion).toBe(2);
  expect((await seat.read(`/v1/sessions/${seat.id}`)).balance).toBe(balance);
  await seat.playRound(2000, { tableVersion: 2 });
});

it("takes the new version at once, though the instance's copy of the game is older", async () => {
  const table = await casino.table();
  const seat = await casino.sit(table);
  await seat.playRound();
  await casino.changeTable(table, { maxBet: 2000 });
  await seat.playRound(1000, { tableVersion: 2 });
});

it('holds a bet in an open shared round to the terms that the round opened with', async () => {
  const table = await casino.sharedTable({ rules: { blackjackPays: '6:5' } });
  const [ada, bob] = await casino.sitMany(table, 3);
  const round = await ada.bet();
  await casino.changeTable(table, { rules: { blackjackPays: '3:2' } });
  expect(await changed(bob.tryBet(1000, { tableVersion: 2 }))).toMatchObject({
    tableVersion: 1,
    roundId: round.id,
  });
  expect((await bob.bet(1000, { tableVersion: 1 })).id).toBe(round.id);
  await ada.bet([], { tableVersion: 2 });
});

it('lets the new version join an open round whose terms are the same', async () => {
  const table = await casino.sharedTable();
  const [ada, bob] = await casino.sitMany(table, 2);
  const round = await ada.bet();
  await casino.changeTable(table, { name: 'Renamed' });
  expect((await bob.bet(1000, { tableVersion: 2 })).id).toBe(round.id);
});
