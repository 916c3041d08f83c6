import { randomUUID } from 'node:crypto';
import { bodyOf, describeOnServer, inBothOrders, refused, useCasino, winnerOf } from './support';

const casino = useCasino();
const create = (externalId) => casino.operator.post('/v1/players', { externalId });
const deposit = (player, reference, amount = 500) => casino.tryTransfer(player, { amount, reference });
const find = (list, name, text) => casino.auditor.readAll(`/v1/${list}?${name}=${encodeURIComponent(text)}`);
const SPELLINGS = [(text) => text, (text) => `${text} `, (text) => `\ufeff\t${text}\u00a0\r\n`];
const PAIRS = [0, 1, 2].flatMap((first) =>
  [0, 1, 2].flatMap((second) => (first === second ? [] : [[first, second]])),
);

it.each(PAIRS)('takes spelling %d and then %d for the same, and keeps the first', async (...pair) => {
  const text = `à ${randomUUID()} à`;
  const [first, second] = pair.map((index) => SPELLINGS[index](text));
  const player = await bodyOf(create(first), 201);
  const transfer = await bodyOf(deposit(player, first), 201);
  expect([player.externalId, transfer.reference]).toEqual([first, first]);

  expect(await bodyOf(create(second), 200)).toEqual(player);
  expect(await bodyOf(deposit(player, second), 200)).toEqual(transfer);
  await refused(deposit(player, second, 501), 409, 'already_exists');
  expect(await find('players', 'externalId', second)).toEqual([player]);
  expect(await find('transfers', 'reference', second)).toEqual([transfer]);
  expect(await casino.ledger(player.id)).toHaveLength(1);
});

it('keeps apart what differs inside, or in case', async () => {
  for (const externalId of ['a b', 'a  b', 'ab', 'A b']) await create(externalId).expect(201);
});

it('trims in the database exactly what it trims in the program', async () => {
  const rows = await casino.sql(
    "SELECT n FROM generate_series(1, 65535) n WHERE CASE WHEN n NOT BETWEEN 55296 AND 57343 THEN trimmed(chr(n)) = '' END",
  );
  const codes = Array.from({ length: 65_536 }, (_, code) => code);
  expect(rows.map(({ n }) => n)).toEqual(codes.filter((code) => String.fromCharCode(code).trim() === ''));
});

it('prefers the exact match where the first release stored two spellings', async () => {
  const bare = await bodyOf(create('twin'), 201);
  const first = await bodyOf(deposit(bare, 'twin'), 201);
  await casino.sql(
    `WITH player AS (
       INSERT INTO players (id, operator_id, external_id, status, created_at)
       SELECT 'ply_twin', operator_id, 'twin ', status, created_at + interval '1 s' FROM players WHERE id = $1
     )
     INSERT INTO transfers (id, operator_id, player_id, key_id, type, currency, amount, reference, balance, created_at)
     SELECT 'trf_twin', operator_id, player_id, key_id, type, currency, 700, 'twin ', 1200, created_at + interval '1 s'
     FROM transfers WHERE player_id = $1`,
    [bare.id],
  );
  const idOf = async (request) => (await bodyOf(request, 200)).id;
  for (const [text, playerId] of [
    ['twin', bare.id],
    ['twin ', 'ply_twin'],
    [' twin', bare.id],
  ]) {
    expect(await idOf(create(text))).toBe(playerId);
    expect(await find('players', 'externalId', text)).toMatchObject([{ id: playerId }]);
  }
  expect(await idOf(deposit(bare, 'twin ', 700))).toBe('trf_twin');
  await refused(deposit(bare, 'twin ', 500), 409, 'already_exists');
  expect([await idOf(deposit(bare, ' twin', 500)), await idOf(deposit(bare, ' twin', 700))]).toEqual([
    first.id,
    'trf_twin',
  ]);
  expect(await find('transfers', 'reference', 'twin')).toEqual([first]);
  expect(await find('transfers', 'reference', ' twin')).toHaveLength(2);
});

it("forgives white space around the server's ids in a path", async () => {
  const { id } = await casino.table();
  expect((await casino.auditor.read(`/v1/tables/%20${id}%0D%0A`)).id).toBe(id);
});

describe.each([
  ['players', 'externalId'],
  ['transfers', 'reference'],
])('an unescaped + in a search of %s', (list, name) => {
  const store = async (text) =>
    bodyOf(list === 'players' ? create(text) : deposit(await casino.player(), text), 201);
  const search = (text) => casino.auditor.read(`/v1/${list}?${name}=${text}`);
  const hint = {
    data: [],
    warnings: [{ code: 'plus_read_as_space', detail: expect.stringContaining('%2B') }],
  };

  it('is a space, with a hint if that finds nothing', async () => {
    const [plus, space] = [await store('ada+1@example.org'), await store('bob 1')];
    expect(await search('ada+1@example.org')).toMatchObject(hint);
    expect(await search('ada%2B1@example.org')).toEqual({ data: [plus], nextCursor: null });
    expect(await search('bob+1')).toEqual({ data: [space], nextCursor: null });
    expect(await search('nobody%20here')).toEqual({ data: [], nextCursor: null });
  });

  it('does not find 4915 for +4915', async () => {
    const bare = await store('4915');
    expect((await search('4915+')).data).toEqual([bare]);
    await store('+4915');
    expect(await search('+4915')).toMatchObject(hint);
  });
});

describeOnServer('two spellings at once', () => {
  it('make one player', () =>
    inBothOrders(async (send) => {
      const text = randomUUID();
      return winnerOf(await send(create(` ${text}`), create(`${text} `)), '201', '200');
    }));

  it('make one transfer, even for two players', () =>
    inBothOrders(async (send) => {
      const [text, ada, bob] = [randomUUID(), await casino.player(), await casino.player()];
      return winnerOf(await send(deposit(ada, text), deposit(bob, `${text} `)), '201', '409 already_exists');
    }));
});
