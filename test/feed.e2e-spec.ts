import { alter, alterEvents } from './evidence/behind-the-api';
import { bodyOf, Casino, describeOnServer, invalid, refused, useCasino } from './support';
import { Database } from '../src/platform/database/database';
import { readFeed } from './support/feed';
import { OwnWallet } from './support/own-wallet';

const server = useCasino();
let casino: Casino;
beforeEach(async () => void (casino = await server.neighbour()));

const typesOf = (events) => events.map(({ type }) => type);

it('tells all that was committed, oldest first', async () => {
  const table = await casino.table({ preset: 'las-vegas' });
  const player = await casino.player({ balance: 0 });
  const transfer = await bodyOf(casino.tryTransfer(player, { amount: 5000, reference: 'pay-1' }), 201);
  const seat = await casino.sit(table, { player });
  const round = await seat.act(await seat.deal('5S 7H 6D TC KS'), 'double');
  await casino.operator.patch(`/v1/players/${player.id}`, { status: 'blocked' }).expect(200);
  await casino.admin.patch(`/v1/players/${player.id}`, { status: 'active' }).expect(200);
  await casino.operator.post(`/v1/players/${player.id}/exclusions`, { permanent: true }).expect(201);

  const { events } = await readFeed(casino);
  const who = { playerId: player.id, externalId: player.externalId };
  const [tableId, currency] = [table.id, 'FUN'];
  const bet = { betId: round.bets[0].id, ...who, sessionId: seat.id, staked: 2000, returned: 4000 };
  expect(events.map(({ type, data }) => [type, data])).toEqual([
    ['table.changed', { tableId, version: 1, status: 'open', currency, minBet: 100, maxBet: 50_000 }],
    [
      'transfer.created',
      {
        transferId: transfer.id,
        ...who,
        type: 'deposit',
        currency,
        amount: 5000,
        reference: 'pay-1',
        balance: 5000,
      },
    ],
    ['session.opened', { sessionId: seat.id, ...who, tableId }],
    [
      'round.finished',
      { roundId: round.id, tableId, currency, funding: 'pitboss', status: 'settled', bets: [bet] },
    ],
    ['player.changed', { ...who, cause: 'player_changed', status: 'blocked' }],
    ['player.changed', { ...who, cause: 'player_changed', status: 'active' }],
    ['player.changed', { ...who, cause: 'player_excluded', status: 'active' }],
  ]);
  expect(events[3].at).toBe(round.finishedAt);
});

it("tells a round that the operator's wallet funds, which has no ledger entries", async () => {
  const wallet = await new OwnWallet(casino).connect();
  try {
    const seat = await wallet.sit(await wallet.table({ preset: 'las-vegas' }));
    await seat.act(await seat.deal('5S 7H 6D TC KS'), 'double');
    const bets = [{ playerId: seat.playerId, staked: 2000, returned: 4000 }];
    const { events } = await readFeed(casino, { types: 'round.finished' });
    expect(events).toMatchObject([{ data: { funding: 'operator', bets } }]);
    await wallet.paidUp();
  } finally {
    await wallet.stop();
  }
});

it('tells a void round with its stakes returned, and without the bets that were taken back', async () => {
  const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 3);
  const round = await ada.bet(1000);
  await bob.bet(500);
  await bob.delete(`/v1/rounds/${round.id}/bets`);
  await casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Test' }).expect(200);
  const { events } = await readFeed(casino, { types: 'round.finished' });
  expect(events).toMatchObject([
    { data: { status: 'void', bets: [{ playerId: ada.playerId, staked: 1000, returned: 1000 }] } },
  ]);
});

it("goes on from a cursor or from an event's id, in pages of any size", async () => {
  const empty = await casino.operator.read('/v1/events?after=&types=');
  expect(empty.data).toEqual([]);
  const seat = await casino.sit();
  for (let count = 0; count < 3; count++) await seat.playRound();
  const { events, after } = await readFeed(casino);
  expect(events).toHaveLength(6);
  expect((await readFeed(casino, { limit: 1, after: empty.nextAfter })).events).toEqual(events);
  expect((await readFeed(casino, { after: events[3].id })).events).toEqual(events.slice(4));
  for (const end of [after, 'latest'])
    expect(await casino.auditor.read(`/v1/events?after=${end}`)).toEqual({ data: [], nextAfter: after });
  const round = await seat.playRound();
  expect((await readFeed(casino, { after })).events).toMatchObject([{ data: { roundId: round.id } }]);
});

it('filters by type and by time', async () => {
  const seat = await casino.sit();
  await server.passTime(120);
  await seat.playRound();
  const { finishedAt } = await seat.playRound();
  for (const query of ['types=Session.Opened, table.changed', 'types=session.opened&types=table.changed'])
    expect(typesOf((await casino.auditor.read(`/v1/events?${query}`)).data)).toEqual([
      'table.changed',
      'session.opened',
    ]);
  expect((await readFeed(casino, { since: finishedAt })).events).toMatchObject([{ at: finishedAt }]);
});

it('is empty only at the end, however far apart the events are', async () => {
  const seat = await casino.sit();
  await server.sql(
    `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
     SELECT operator_id, type, 'sho_copy', hash, signature, '{}' FROM generate_series(1, 20500), (
       SELECT * FROM records WHERE type = 'shoe_committed' ORDER BY id DESC LIMIT 1) AS shoe`,
  );
  const next = async (query) => typesOf((await casino.auditor.read(`/v1/events?${query}`)).data);
  const { nextAfter: after } = await casino.auditor.read('/v1/events');
  await seat.playRound();
  await casino.operator.patch(`/v1/players/${seat.playerId}`, { status: 'blocked' }).expect(200);
  expect(await next(`after=${after}`)).toEqual(['round.finished', 'player.changed']);
  expect(await next('types=player.changed')).toEqual(['player.changed']);
  expect(await next('types=round.finished')).toEqual(['round.finished']);
  const none = await casino.auditor.read(`/v1/events?types=table.changed&after=${after}`);
  expect([none.data, await next(`after=${none.nextAfter}`)]).toEqual([[], []]);
});

describeOnServer('with two connections', () => {
  it('does not miss a change that began first and committed last', async () => {
    const [early, late] = [await casino.player(), await casino.player()];
    let { after } = await readFeed(casino);
    await server.app.get(Database).plainTransaction(async (tx) => {
      await tx.query(
        `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
         SELECT operator_id, type, subject_id, hash, signature, body FROM records WHERE strpos(body, $1) > 0`,
        [early.id],
      );
      await casino.tryTransfer(late, { amount: 1 }).expect(201);
      const read = await readFeed(casino, { after });
      expect(read.events).toMatchObject([{ data: { playerId: late.id } }]);
      after = read.after;
    });
    expect((await readFeed(casino, { after })).events).toMatchObject([{ data: { playerId: early.id } }]);
  });
});

it('refuses a cursor that is not of this log, and input of the wrong form', async () => {
  await casino.table();
  const { after } = await readFeed(casino);
  const other = await server.neighbour();
  await refused(other.auditor.get(`/v1/events?after=${after}`), 409, 'cursor_lost');
  await other.table();
  await refused(other.auditor.get(`/v1/events?after=${after}`), 409, 'cursor_lost');
  await invalid(casino.auditor.get('/v1/events?after=7'), '/after');
  expect((await invalid(casino.auditor.get('/v1/events?types=round'), '/types')).detail).toContain(
    'round.finished',
  );
});

it('stops before a damaged event, and says how to pass over it', async () => {
  const seat = await casino.sit();
  const [damaged, good] = [await seat.playRound(), await seat.playRound()];
  await alterEvents(server, damaged, 'round_opened', 'round_settled');
  const { data, nextAfter } = await casino.auditor.read('/v1/events');
  expect(data).toHaveLength(3);
  const { detail } = await refused(
    casino.auditor.get(`/v1/events?after=${nextAfter}`),
    500,
    'internal_error',
  );
  const after = /after=(\w+)/.exec(detail)[1];
  expect((await readFeed(casino, { after })).events).toMatchObject([{ data: { roundId: good.id } }]);

  await alter(server, 'records', `UPDATE records SET type = 'of_a_later_version' WHERE subject_id = $1`, [
    good.id,
  ]);
  await refused(casino.auditor.get(`/v1/events?after=${after}`), 503, 'unavailable');
});
