import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const tryChange = (client, id, changes) => client.patch(`/v1/players/${id}`, changes);

it('makes a player once for each external id, and finds them by it', async () => {
  const externalId = "O'Brien %_ &é/1";
  const twins = await Promise.all([1, 2, 3].map(() => casino.operator.post('/v1/players', { externalId })));
  expect(twins.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const player = twins[0].body;
  expect(player).toMatchObject({
    id: expect.stringMatching(/^ply_/),
    externalId,
    displayName: null,
    status: 'active',
  });
  const find = (id) => casino.operator.readAll(`/v1/players?externalId=${encodeURIComponent(id)}`);
  expect(await find(externalId)).toEqual([player]);
  expect(await find('%')).toEqual([]);
  expect(await casino.auditor.read(`/v1/players/${player.id}`)).toEqual(player);
});

it.each(['Ада', '李小龙', 'مريم', 'e\u0301 👩‍👩‍👧', '"\\\'); DROP TABLE players; --', '🂡'.repeat(200)])(
  'keeps the name %s as it is',
  async (displayName) => {
    const seat = await casino.sit(undefined, { displayName });
    expect((await seat.bet()).bets[0].displayName).toBe(displayName);
  },
);

it.each(['x'.repeat(201), 'a\0b', '\ud800', 7])('refuses the name %j', async (displayName) => {
  await invalid(casino.operator.post('/v1/players', { externalId: 'named', displayName }), '/displayName');
});

it('clears a name with null, in old rounds too', async () => {
  const seat = await casino.sit(undefined, { displayName: 'Ada' });
  const round = await seat.playRound();
  const kept = await bodyOf(tryChange(casino.operator, seat.playerId, { status: 'active' }), 200);
  expect(kept.displayName).toBe('Ada');
  await tryChange(casino.operator, seat.playerId, { displayName: null }).expect(200);
  expect((await seat.view(round)).bets[0].displayName).toBeNull();
  expect((await seat.bet()).bets[0].displayName).toBeNull();
});

describe('a blocked player', () => {
  it('plays an open round to its end and withdraws, but gets no bet, deposit or new session', async () => {
    const table = await casino.table();
    const player = await casino.player();
    const before = await casino.sit(table, { player });
    const round = await before.deal('5S 7H 6D TC KS');
    await tryChange(casino.operator, player.id, { status: 'blocked' }).expect(200);

    const seat = await casino.renew(before);
    expect((await seat.act(round, 'double')).balance).toBe(102_000);
    await refused(seat.tryBet(), 409, 'player_blocked');
    await refused(casino.tryTransfer(player, { amount: 1 }), 409, 'player_blocked');
    await casino.tryTransfer(player, { type: 'withdrawal', amount: 102_000 }).expect(201);
    await seat.leave();
    await refused(casino.trySit(table, player), 409, 'player_blocked');
  });

  it("gets no new tokens without a bet of their own, though another player's round is open", async () => {
    const table = await casino.sharedTable();
    const [seat, other] = await casino.sitMany(table, 2);
    await tryChange(casino.operator, seat.playerId, { status: 'blocked' }).expect(200);
    const player = { id: seat.playerId };
    await refused(casino.trySit(table, player), 409, 'player_blocked');
    await other.bet();
    await refused(casino.trySit(table, player), 409, 'player_blocked');
    await refused(casino.trySit(await casino.table(), player), 409, 'player_blocked');
    await seat.leave();
  });

  it('is unblocked by an admin only', async () => {
    const seat = await casino.sit();
    await seat.playRound();
    await tryChange(casino.operator, seat.playerId, { status: 'blocked' }).expect(200);
    await refused(tryChange(casino.operator, seat.playerId, { status: 'active' }), 403, 'forbidden');
    await refused(seat.tryBet(), 409, 'player_blocked');
    await tryChange(casino.admin, seat.playerId, { status: 'active' }).expect(200);
    await seat.bet();
  });
});

it('keeps who blocked, unblocked and erased a player, when and why, and signs no reason', async () => {
  const { id, externalId } = await casino.player({ balance: 0 });
  const path = `/v1/players/${id}`;
  const [admin, operator] = await Promise.all(
    [casino.admin, casino.operator].map(async (client) => (await client.read('/v1/keys/current')).id),
  );
  await invalid(casino.admin.patch(path, { reason: 'No status' }), '/reason');
  await casino.operator.patch(path, { status: 'blocked', reason: 'Chargeback' }).expect(200);
  await casino.admin.patch(path, { status: 'blocked', reason: 'Changes nothing' }).expect(200);
  await casino.admin.patch(path, { status: 'active' }).expect(200);
  await casino.admin.patch(path, { status: 'blocked', reason: "Chargeback'; again" }).expect(200);
  const { erasedAt } = await bodyOf(casino.admin.post(`${path}/erasure`, { reason: 'Asked for' }), 200);
  await casino.admin.post(`${path}/erasure`, { reason: 'A repeat' }).expect(200);

  expect(await casino.auditor.readAll(`${path}/changes`, 3)).toMatchObject([
    { type: 'erased', reason: 'Asked for', keyId: admin, at: erasedAt },
    { type: 'blocked', reason: "Chargeback'; again", keyId: admin },
    { type: 'unblocked', reason: null, keyId: admin },
    { type: 'blocked', reason: 'Chargeback', keyId: operator },
  ]);
  expect(await casino.sql("SELECT FROM records WHERE body ~ 'Chargeback|Asked'")).toEqual([]);
  // The block passes to whoever comes back under the id, and its reason does not.
  const next = await bodyOf(casino.operator.post('/v1/players', { externalId }), 201);
  expect(await casino.auditor.readAll(`/v1/players/${next.id}/changes`)).toMatchObject([
    { type: 'blocked', reason: null },
  ]);
});
