import { bodyOf, invalid, useCasino } from '../support';
import { voidRound } from './history';

const casino = useCasino();
let seat, won, voided, open;

/** The rows of a report, each by its column names. */
async function report(name, query = '') {
  const text = await casino.download(`/v1/audit/${name}.csv${query}`);
  expect(text.startsWith('\ufeff')).toBe(true);
  const rows = [[]];
  for (const [, quoted, bare, end] of text.slice(1).matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  const [columns, ...data] = rows.slice(0, -1);
  return data.map((cells) => Object.fromEntries(cells.map((cell, index) => [columns[index], cell])));
}

beforeAll(async () => {
  const player = await bodyOf(casino.operator.post('/v1/players', { externalId: '@SUM(A1)' }), 201);
  await bodyOf(casino.tryTransfer(player, { amount: 5000, reference: '東京, "1"' }), 201);
  seat = await casino.sit(await casino.table({ name: '=1+1' }), { player });
  won = await seat.finish(await seat.deal('TS 9H TD TC'));
  voided = await voidRound(casino, await seat.deal('2S 9H 3D TC'), 'two\nlines');
  open = await seat.deal('4S 9H 5D KC');
});

it('lists rounds, oldest first', async () => {
  const { id: roundId, tableId, shoeId, createdAt, finishedAt } = won;
  expect(await report('rounds')).toMatchObject([
    {
      roundId,
      tableId,
      tableName: "'=1+1",
      shoeId,
      currency: 'FUN',
      status: 'settled',
      createdAt,
      finishedAt,
      staked: '1000',
      returned: '2000',
    },
    { roundId: voided.id, status: 'void', returned: '1000', voidReason: 'two\nlines' },
    { roundId: open.id, status: 'playing', finishedAt: '', staked: '1000', returned: '0' },
  ]);
});

it('lists every dealt card, but not the value of one that is still face down', async () => {
  const cards = await report('cards');
  expect(cards.map(({ card }) => card || '??').join(' ')).toBe('TS 9H TD TC 2S 9H 3D TC 4S 9H 5D ??');
  expect(cards.slice(2, 4)).toMatchObject([
    { roundId: won.id, shoeId: won.shoeId, order: '3', to: 'box', box: '1', hand: '1', shoePosition: '2' },
    { order: '4', to: 'dealer', box: '', hand: '', shoePosition: '3' },
  ]);
});

it('lists ledger entries as the API does, with signed amounts left as numbers', async () => {
  const entries = await report('ledger-entries');
  expect(entries.map(({ entryId, amount, balanceAfter }) => [entryId, amount, balanceAfter])).toEqual(
    (await casino.ledger(seat.playerId)).map(({ id, amount, balanceAfter }) => [
      id,
      `${amount}`,
      `${balanceAfter}`,
    ]),
  );
  expect(entries[0]).toMatchObject({
    externalId: "'@SUM(A1)",
    reference: '東京, "1"',
    currencyDecimals: '2',
  });
});

it('takes a period [from, to)', async () => {
  const period = `?from=${voided.createdAt}&to=${open.createdAt}`;
  for (const name of ['rounds', 'cards']) {
    expect(new Set((await report(name, period)).map(({ roundId }) => roundId))).toEqual(new Set([voided.id]));
  }
  expect(await report('ledger-entries', `?from=${open.createdAt}`)).toMatchObject([{ roundId: open.id }]);
  expect(await report('rounds', '?to=2020-01-01')).toEqual([]);
  await invalid(casino.auditor.get('/v1/audit/rounds.csv?from=2026-02-01&to=2026-01-01'), '/to');
  await invalid(casino.auditor.get('/v1/audit/cards.csv?from=01/02/2026'), '/from');
});
