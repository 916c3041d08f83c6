import { bodyOf, invalid, refused, Seat, useCasino } from './support';

const casino = useCasino();

it('opens with tokens that are shown once, a balance, and the commitment of the next shoe', async () => {
  const table = await casino.table();
  const seat = await casino.sit(table);
  const { token, streamToken, ...session } = seat.session;
  expect(session).toMatchObject({
    id: expect.stringMatching(/^ses_/),
    keyId: expect.stringMatching(/^key_/),
    tableId: table.id,
    box: null,
    status: 'open',
    balance: 100_000,
    currentRoundId: null,
    nextShoeId: expect.stringMatching(/^sho_/),
    nextShoeCommitment: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(token).not.toBe(streamToken);
  expect(await seat.read(`/v1/sessions/${seat.id}`)).toEqual(session);
  expect((await casino.auditor.read('/v1/sessions')).data[0]).toEqual(session);
});

it('is renewed for a player who is already at the table, and the old token stops', async () => {
  const old = await casino.sit();
  const round = await old.deal('TS 9H KD 9C');
  const seat = await casino.renew(old);
  expect(seat.session).toMatchObject({ id: old.id, currentRoundId: round.id, balance: 99_000, staked: 1000 });
  await refused(old.tryAct(round, 'stand'), 401, 'token_superseded');
  await refused(old.get(`/v1/rounds/${round.id}`), 401, 'token_superseded');
  await seat.act(round, 'stand');
  const totals = { currentRoundId: null, staked: 1000, returned: 2000 };
  expect(await seat.read(`/v1/sessions/${seat.id}`)).toMatchObject(totals);
});

it('seats a player at one table at a time', async () => {
  const player = await casino.player();
  const [seat, other] = [await casino.sit(undefined, { player }), await casino.table()];
  const problem = await refused(casino.trySit(other, player), 409, 'player_already_seated');
  expect(problem.sessionId).toBe(seat.id);
  await seat.leave();
  await casino.sit(other, { player });
});

it('refuses a table, a player or a box that does not exist', async () => {
  const [table, player] = [await casino.table({ rules: { boxes: 3 } }), await casino.player()];
  await refused(casino.trySit({ id: 'tbl_none' }, player), 404, 'not_found');
  await refused(casino.trySit(table, { id: 'ply_none' }), 404, 'not_found');
  await invalid(casino.trySit(table, player, 4), '/box');
});

it('gives each player at a private table a game and a shoe of their own', async () => {
  const table = await casino.table();
  const [ada, bob] = [await casino.sit(table, { box: 2 }), await casino.sit(table, { box: 2 })];
  const rounds = [await ada.bet(), await bob.bet()];
  expect(rounds.map((round) => round.bets.map((bet) => bet.box))).toEqual([[2], [2]]);
  expect(rounds[0].shoeId).not.toBe(rounds[1].shoeId);
});

describe('ending', () => {
  it('waits for the open round, and then the token only reads', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('TS 9H KD 9C');
    await refused(seat.delete(`/v1/sessions/${seat.id}`), 409, 'round_in_progress');
    await refused(casino.admin.delete(`/v1/sessions/${seat.id}`), 409, 'round_in_progress');
    await seat.act(round, 'stand');
    await seat.leave();
    await seat.leave();
    const ended = { status: 'ended', staked: 1000, returned: 2000, balance: 101_000 };
    expect(await seat.read(`/v1/sessions/${seat.id}`)).toMatchObject(ended);
    expect((await seat.view(round)).status).toBe('settled');
    await refused(seat.tryBet(), 409, 'session_ended');
  });

  it('stops the token a day later', async () => {
    const seat = await casino.sit();
    await seat.leave();
    const endHoursAgo = async (hours) => {
      await casino.sql("UPDATE sessions SET ended_at = now() - $1 * interval '1 hour' WHERE id = $2", [
        hours,
        seat.id,
      ]);
      // The server remembers what it knows of a token.
      await casino.restart();
    };
    await endHoursAgo(23);
    await seat.get(`/v1/sessions/${seat.id}`).expect(200);
    await endHoursAgo(25);
    await refused(seat.get(`/v1/sessions/${seat.id}`), 401, 'unauthenticated');
  });
});

describe('a token', () => {
  it("reads its own player's things, from earlier sessions too", async () => {
    const player = await casino.player();
    const earlier = await casino.sit(undefined, { player });
    const round = await earlier.playRound();
    await earlier.leave();
    const seat = await casino.sit(undefined, { player });
    const { tableId, nextShoeId } = seat.session;
    const own = [`tables/${tableId}`, `players/${player.id}/wallets`, `rounds/${round.id}/events`];
    for (const path of [...own, `shoes/${round.shoeId}`, `shoes/${nextShoeId}`])
      await seat.read(`/v1/${path}`);
    expect((await seat.readAll('/v1/rounds')).map(({ id }) => id)).toEqual([round.id]);
  });

  it("finds nothing of another player's", async () => {
    const table = await casino.table();
    const [seat, other] = await casino.sitMany(table, 2);
    const round = await other.deal('TS 9H KD 9C');
    const paths = [
      `tables/${(await casino.table()).id}`,
      `players/${other.playerId}/wallets`,
      `sessions/${other.id}`,
      `shoes/${round.shoeId}`,
      `shoes/${round.nextShoeId}`,
      ...['', '/events', '/actions'].map((part) => `rounds/${round.id}${part}`),
    ];
    for (const path of paths) await refused(seat.get(`/v1/${path}`), 404, 'not_found');
    const thief = new Seat(casino, { ...other.session, token: seat.secret });
    await refused(thief.tryBet(), 404, 'not_found');
    await refused(thief.tryAct(round, 'stand'), 404, 'not_found');
    await refused(thief.delete(`/v1/rounds/${round.id}/bets`), 404, 'not_found');
    await refused(thief.delete(`/v1/sessions/${other.id}`), 404, 'not_found');
    for (const filter of [`playerId=${other.playerId}`, `sessionId=${other.id}`, `tableId=${table.id}`]) {
      const { body } = await seat.get(`/v1/rounds?${filter}`);
      expect(body.data ?? []).toEqual([]);
    }
    expect(await bodyOf(other.get(`/v1/rounds/${round.id}`), 200)).toEqual({ ...round, events: [] });
  });
});
