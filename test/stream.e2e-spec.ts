import { bodyOf, invalid, refused, Seat, Stream, useCasino, waitFor } from './support';

const casino = useCasino();
const pathOf = (seat, query = `streamToken=${seat.session.streamToken}`) =>
  `/v1/sessions/${seat.id}/stream?${query}`;
const logOf = async (...rounds) => (await Promise.all(rounds.map((round) => casino.events(round)))).flat();

it('starts with a snapshot, and then tells every event of a private game, round after round', async () => {
  const seat = await casino.sit(undefined, { displayName: 'Ada', box: 3 });
  const open = await seat.deal('TS 9H KD 9C');
  const stream = await Stream.open(seat);
  const rounds = [await seat.act(open, 'stand'), await seat.playRound(), await seat.playRound()];
  await stream.caughtUpWith(rounds[2]);
  expect(stream.messages[0].data).toMatchObject({
    type: 'snapshot',
    seats: [{ sessionId: seat.id, displayName: 'Ada', box: 3 }],
    round: { ...open, events: [] },
  });
  expect(stream.events).toEqual((await logOf(...rounds)).slice(open.lastSeq));
  expect(new Set(stream.messages.map(({ id }) => id)).size).toBe(stream.messages.length);
});

it('tells who comes, gets ready and goes, and nothing of a refused request', async () => {
  const table = await casino.sharedTable();
  const ada = await casino.sit(table);
  const stream = await Stream.open(ada);
  const bob = await casino.sit(table, { box: 5, balance: 1000 });
  await refused(bob.tryBet(2000), 402, 'insufficient_funds');
  const round = await bob.bet();
  await bob.delete(`/v1/rounds/${round.id}/bets`).expect(200);
  await bob.leave();
  await stream.until((data) => data.type === 'seats_changed' && data.seats.length === 1);
  const bobs = stream.messages.filter(({ data }) => data.seats).map(({ data }) => data.seats[1]);
  expect(bobs).toMatchObject([
    undefined,
    { box: 5, ready: false },
    { ready: true },
    { ready: false },
    undefined,
  ]);
  expect(stream.events).toEqual(await logOf(round));
  expect(JSON.stringify(stream.messages)).not.toContain(bob.playerId);
});

it('resumes after any message with no gap and no repeat, by header or by query', async () => {
  const seat = await casino.sit();
  const whole = await Stream.open(seat);
  await seat.act(await seat.deal('TS 9H KD 9C'), 'stand');
  const last = await seat.deal('AS 6H KD 5C');
  await whole.caughtUpWith(last);
  for (const [index, { id }] of whole.messages.slice(0, -1).entries()) {
    // An EventSource that reconnects sends the header, and keeps the query that it was opened with.
    const stale = { headers: { 'Last-Event-ID': id }, query: { lastEventId: whole.messages[0].id } };
    const resumed = await Stream.open(seat, index % 2 ? stale : { query: { lastEventId: id } });
    await resumed.caughtUpWith(last);
    expect(resumed.messages).toEqual(whole.messages.slice(index + 1));
    await resumed.cut();
  }
  for (const id of ['nonsense', '999999-0']) {
    await invalid(casino.anonymous.get(pathOf(seat)).set('Last-Event-ID', id), '/lastEventId');
  }
});

it('has a token that opens this stream and nothing else', async () => {
  const [seat, other] = [await casino.sit(), await casino.sit()];
  const { streamToken, token } = seat.session;
  const asBearer = new Seat(casino, { ...seat.session, token: streamToken });
  await refused(asBearer.tryBet(), 401, 'unauthenticated');
  await refused(asBearer.get(`/v1/sessions/${seat.id}`), 401, 'unauthenticated');
  await refused(
    casino.anonymous.get(`/v1/sessions/${seat.id}?streamToken=${streamToken}`),
    401,
    'unauthenticated',
  );
  await refused(casino.anonymous.get(pathOf(other, `streamToken=${streamToken}`)), 404, 'not_found');
  await refused(casino.anonymous.get(pathOf(seat, `streamToken=${token}`)), 401, 'unauthenticated');
});

describe('closes', () => {
  it('when its token is replaced, and resumes with the new one', async () => {
    const old = await casino.sit();
    const stream = await Stream.open(old);
    const { id } = await stream.snapshot();
    const seat = await casino.renew(old);
    const round = await seat.playRound();
    await stream.ended();
    expect(stream.events).toEqual([]);
    await refused(casino.anonymous.get(pathOf(old)), 401, 'token_superseded');
    const resumed = await Stream.open(seat, { query: { lastEventId: id } });
    await resumed.caughtUpWith(round);
    expect(resumed.events).toEqual(await logOf(round));
  });

  it('when the key that issued its token is revoked', async () => {
    const key = await casino.key('operator');
    const ids = { tableId: (await casino.table()).id, playerId: (await casino.player()).id };
    const seat = new Seat(casino, await bodyOf(casino.as(key.secret).post('/v1/sessions', ids), 201));
    const stream = await Stream.open(seat);
    await casino.admin.delete(`/v1/keys/${key.id}`).expect(204);
    await stream.ended();
    await refused(casino.anonymous.get(pathOf(seat)), 401, 'unauthenticated');
  });

  it('when its session ends, and tells nothing of the table after that', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
    const stream = await Stream.open(ada);
    await ada.leave();
    await bob.playRound();
    await stream.ended();
    const resumed = await Stream.open(ada, { query: { lastEventId: stream.messages[0].id } });
    await resumed.ended();
    expect([stream.events, resumed.messages]).toEqual([[], stream.messages.slice(1)]);
    const again = casino.anonymous.get(pathOf(ada)).set('Last-Event-ID', stream.messages.at(-1).id);
    await refused(again, 409, 'session_ended');
  });
});

it('sends heartbeats when it has nothing to tell', async () => {
  const quiet = await Stream.open(await casino.sit());
  await quiet.snapshot();
  await casino.passTime(10);
  await waitFor('a heartbeat', () => quiet.comments.length > 0);
  expect([quiet.messages.length, quiet.closed]).toEqual([1, false]);
});
