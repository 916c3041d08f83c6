import { StreamHub } from '../src/streams/stream-hub';
import { bodyOf, describeOnServer, Stream, useCasino, useTwin } from './support';

const casino = useCasino();
const typesOf = (stream) => stream.messages.map(({ event }) => event);
const told = (stream, type) => stream.until((data) => data.type === type);
const deposit = (seat, amount, more = {}) =>
  bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount, ...more }), 201);
/** Spares the wait for the hub's own next poll. */
const poll = (instance = casino) => instance.app.get(StreamHub)['polling'].runWithin(0);

it("tells a transfer to its own player alone, and the table's change to all", async () => {
  const table = await casino.sharedTable();
  const [ada, bob] = await casino.sitMany(table, 2);
  await deposit(bob, 1);
  const [adas, bobs] = [await Stream.open(ada), await Stream.open(bob)];
  await deposit(bob, 700, { currency: 'USD' });
  await deposit(ada, 500);
  poll();
  expect((await told(adas, 'balance_changed')).data).toEqual({
    type: 'balance_changed',
    currency: 'FUN',
    balance: 100_500,
  });

  await casino.changeTable(table, { status: 'closed' });
  poll();
  for (const stream of [adas, bobs]) {
    expect((await told(stream, 'table_changed')).data).toEqual({
      type: 'table_changed',
      tableId: table.id,
      tableVersion: 2,
      status: 'closed',
    });
  }
  await ada.leave();
  await adas.ended();
  await told(bobs, 'seats_changed');
  expect(typesOf(adas)).toEqual([
    'snapshot',
    'balance_changed',
    'table_changed',
    'seats_changed',
    'session_ended',
  ]);
  expect(typesOf(bobs)).toEqual(['snapshot', 'table_changed', 'seats_changed']);
});

it('tells a resumed stream what changed while it was away, and resumes after a notice', async () => {
  const table = await casino.table();
  const seat = await casino.sit(table);
  const first = await Stream.open(seat);
  const { id } = await first.snapshot();
  await first.cut();
  await deposit(seat, 500, { type: 'withdrawal' });
  await casino.changeTable(table, { minBet: 200 });

  const second = await Stream.open(seat, { query: { lastEventId: id } });
  poll();
  const notice = await told(second, 'balance_changed');
  expect([typesOf(second), notice.data.balance]).toEqual([['table_changed', 'balance_changed'], 99_500]);
  const round = await seat.playRound();
  const third = await Stream.open(seat, { query: { lastEventId: notice.id } });
  await third.caughtUpWith(round);
  expect(third.events).toEqual(await casino.events(round));
});

describeOnServer('on another instance', () => {
  const twin = useTwin(casino);

  it('tells all three', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const stream = await Stream.open(seat.at(twin));
    await deposit(seat, 500);
    await casino.changeTable(table, { name: 'Renamed' });
    poll(twin);
    await told(stream, 'table_changed');
    await told(stream, 'balance_changed');
    await casino.operator.delete(`/v1/sessions/${seat.id}`).expect(204);
    expect((await told(stream, 'session_ended')).data.sessionId).toBe(seat.id);
  });
});
