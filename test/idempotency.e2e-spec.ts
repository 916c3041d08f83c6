import { randomUUID } from 'node:crypto';
import document from '../openapi.json';
import { Idempotency } from '../src/platform/idempotency/idempotency';
import { bodyOf, keyed, refused, useCasino } from './support';
import { launchHolderAt, stage } from './support/stage';

const casino = useCasino();

/** Sends a request twice under one key. The second answer must be the first again. */
async function twice(request, between = async () => {}) {
  const key = randomUUID();
  const first = await keyed(request(), key);
  await between(first.body);
  const second = await keyed(request(), `"${key}"`);
  expect([first.ok, first.headers['idempotent-replayed']]).toEqual([true, undefined]);
  expect([second.status, second.body]).toEqual([first.status, first.body]);
  expect(second.headers['idempotent-replayed']).toBe('true');
  return first.body;
}

it('repeats the answer to a bet as it was, though the round, the balance and the shoe have moved on', async () => {
  const seat = await casino.sit(await casino.table({ rules: { playerCards: 'face_down' } }));
  await twice(
    () => seat.tryBet(1000, { stack: 'TS 9H KD 9C' }),
    async (round) => {
      await seat.act(round, 'stand');
      await seat.playRound();
      await casino.restart();
    },
  );
  expect(await seat.readAll('/v1/rounds')).toHaveLength(2);
});

it('repeats the answer to an action, after the session has ended too', async () => {
  const seat = await casino.sit();
  const round = await seat.deal('2S 9H 3D TC 4S');
  await twice(
    () => seat.tryAct(round, 'hit'),
    async (after) => {
      await seat.finish(after);
      await seat.leave();
    },
  );
});

it('keeps its scope when the session gets a new token', async () => {
  let seat = await casino.sit();
  await twice(
    () => seat.tryBet(),
    async () => void (seat = await casino.renew(seat)),
  );
});

it("repeats the answers to a key's requests", async () => {
  const { admin, operator } = casino;
  const settings = { name: 'Once', currency: 'FUN', minBet: 100, maxBet: 1000 };
  const table = await twice(
    () => admin.post('/v1/tables', settings),
    (made) => casino.changeTable(made, { name: 'Renamed' }),
  );
  const key = await twice(() => admin.post('/v1/keys', { role: 'auditor', name: 'Once' }));
  await casino.as(key.secret).read('/v1/tables');
  const player = await twice(() => operator.post('/v1/players', { externalId: 'once' }));
  await twice(() => operator.post('/v1/players', { externalId: 'once' }));
  await twice(() => casino.tryTransfer(player, { amount: 1000, reference: 'once' }));
  const round = await (await casino.sit(table, { player })).deal('TS 9H KD 9C');
  await twice(() => admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Once' }));
  expect((await casino.ledger(player.id)).map((entry) => entry.type)).toEqual(['deposit', 'stake', 'refund']);
});

it('renews no token, and stores none in the clear', async () => {
  const [table, player] = [await casino.table(), await casino.player()];
  const session = await twice(() => casino.trySit(table, player));
  await casino.as(session.token).read(`/v1/sessions/${session.id}`);
  expect(JSON.stringify(await casino.sql('SELECT * FROM idempotency_records'))).not.toContain(session.token);
});

it('takes one bet from twins that arrive together, and gives each its answer', async () => {
  const seat = await casino.sit();
  const twins = [1, 2, 3, 4, 5].map(() =>
    bodyOf(keyed(seat.tryBet(1000, { stack: 'AS 6H KD 5C' }), 'twin'), 201),
  );
  const [first, ...others] = await Promise.all(twins);
  for (const other of others) expect(other).toEqual(first);
  expect(await seat.balance()).toBe(101_500);
});

it('refuses the same key with another request', async () => {
  const seat = await casino.sit();
  const round = await bodyOf(keyed(seat.tryBet(1000, { stack: 'TS 9H KD 9C' }), 'used'), 201);
  await refused(keyed(seat.tryBet(2000, { stack: 'TS 9H KD 9C' }), 'used'), 422, 'idempotency_key_reused');
  await refused(keyed(seat.tryAct(round, 'stand'), 'used'), 422, 'idempotency_key_reused');
  const [ada, bob] = [await casino.player(), await casino.player()];
  const transfer = { amount: 5, reference: 'same body' };
  await keyed(casino.tryTransfer(ada, transfer), 'used').expect(201);
  await refused(keyed(casino.tryTransfer(bob, transfer), 'used'), 422, 'idempotency_key_reused');
});

it('keeps the keys of two sessions apart, and shares those of one operator', async () => {
  const seats = await casino.sitMany(await casino.table(), 2);
  const rounds = await Promise.all(seats.map((seat) => bodyOf(keyed(seat.tryBet(), '1'), 201)));
  expect(rounds[0].id).not.toBe(rounds[1].id);
  let client = casino.operator;
  await twice(
    () => client.post('/v1/players', { externalId: 'shared' }),
    async () => void (client = casino.admin),
  );
});

it('checks the role before it repeats a secret', async () => {
  const request = { role: 'admin', name: 'Second admin' };
  await keyed(casino.admin.post('/v1/keys', request), 'secret').expect(201);
  await refused(keyed(casino.operator.post('/v1/keys', request), 'secret'), 403, 'forbidden');
});

it('stores no refusal', async () => {
  const seat = await casino.sit(undefined, { balance: 500 });
  await refused(keyed(seat.tryBet(), 'again'), 402, 'insufficient_funds');
  await casino.tryTransfer({ id: seat.playerId }, { amount: 500 }).expect(201);
  await keyed(seat.tryBet(), 'again').expect(201);
});

it('takes a key of 255 characters, and no longer one', async () => {
  const seat = await casino.sit();
  await refused(keyed(seat.tryBet(), 'k'.repeat(256)), 400, 'invalid_request');
  await keyed(seat.tryBet(), `"${'k'.repeat(255)}"`).expect(201);
});

it('repeats an answer at a shared table, where others have moved since', async () => {
  const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
  await twice(
    () => ada.tryBet(1000, { ready: false }),
    () => bob.bet(),
  );
  await twice(() => ada.tryBet([], { ready: false }));
  await twice(() => ada.tryBet([]));
});

describe('every route that writes', () => {
  const writes = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).flatMap(([method, operation]) =>
      method === 'get' ? [] : [[`${method.toUpperCase()} ${path}`, operation]],
    ),
  );

  it.each(writes)('%s repeats its answer, and keeps its key from other requests', async (name, operation) => {
    const { seat, send } = await stage(casino, name);
    const callers = {
      admin: () => casino.admin,
      player: () => seat,
      launch: () => launchHolderAt(casino),
      publishable: async () => casino.as((await casino.key('publishable')).secret),
    };
    const role = Object.keys(callers).find((each) => operation['x-roles'].includes(each));
    const client = await callers[role]();
    const key = randomUUID();
    const [first, second] = [await keyed(send(client), key), await keyed(send(client), key)];
    expect([first.ok, first.headers['idempotent-replayed']]).toEqual([true, undefined]);
    expect([second.status, second.body, second.headers['idempotent-replayed']]).toEqual([
      first.status,
      first.body,
      'true',
    ]);
    expect(operation.parameters.map((parameter) => parameter.name)).toContain('Idempotency-Key');
    // A launch can make no other request.
    if (role === 'launch') return;
    const other =
      role === 'publishable'
        ? client.post('/v1/guests', { tableId: 'tbl_other' })
        : client.post('/v1/odds/hand', { cards: ['T', 'T'], upcard: '2' });
    await refused(keyed(other, key), 422, 'idempotency_key_reused');
  });
});

describe('a late repeat', () => {
  it('does not unblock a player who was blocked since', async () => {
    const path = `/v1/players/${(await casino.player()).id}`;
    await twice(
      () => casino.admin.patch(path, { status: 'active' }),
      () => casino.admin.patch(path, { status: 'blocked' }).expect(200),
    );
    expect((await casino.admin.read(path)).status).toBe('blocked');
  });

  it('does not undo a change of a table, or fail on its own If-Match', async () => {
    const table = await casino.table();
    const path = `/v1/tables/${table.id}`;
    await twice(
      () => casino.admin.patch(path, { minBet: 200 }).set('If-Match', '"1"').expect('ETag', '"2"'),
      () => casino.changeTable(table, { minBet: 300 }),
    );
    expect(await casino.admin.read(path)).toMatchObject({ minBet: 300, version: 3 });
  });

  it("does not bring back a currency's earlier decimals", async () => {
    const declare = (decimals) => casino.admin.put('/v1/currencies/LATE', { decimals });
    await twice(
      () => declare(18).expect('Pitboss-Warning', /^too_many_decimals/),
      () => declare(8).expect(200),
    );
    expect((await casino.admin.read('/v1/currencies/LATE')).decimals).toBe(8);
  });

  it('does not take back a bet that was placed since', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
    await bob.bet(1000, { ready: false });
    const round = await ada.bet();
    await twice(
      () => ada.delete(`/v1/rounds/${round.id}/bets`),
      () => ada.bet(2000),
    );
    expect(await ada.balance()).toBe(98_000);
  });

  it('has the warnings of the first answer', async () => {
    const [ada] = await casino.sitMany(await casino.sharedTable(), 2);
    await ada.bet();
    const { warnings } = await twice(() =>
      ada.tryBet([], { clientSeed: 'x' }).expect('Pitboss-Warning', /^client_seed_unused/),
    );
    expect(warnings).toHaveLength(1);
  });
});

it('keeps a key for a day, and then forgets it', async () => {
  const seat = await casino.sit();
  const bet = () => bodyOf(keyed(seat.tryBet(1000, { stack: 'AS 6H KD 5C' }), 'old'), 201);
  const first = await bet();
  const age = async (hours) => {
    await casino.sql("UPDATE idempotency_records SET created_at = now() - $1 * interval '1 hour'", [hours]);
    await casino.app.get(Idempotency).clearOld();
  };
  await age(24);
  expect(await bet()).toEqual(first);
  await age(48);
  expect((await bet()).id).not.toBe(first.id);
});
