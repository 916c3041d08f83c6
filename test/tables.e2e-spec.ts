import { PRESET_NAMES, rulesOf } from '../src/core/engine/presets';
import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const required = { name: 'Main floor', currency: 'USD', minBet: 500, maxBet: 50_000 };
const tryTable = (settings) => casino.admin.post('/v1/tables', { ...required, ...settings });
const tryChange = (table, changes) => casino.admin.patch(`/v1/tables/${table.id}`, changes);

it('lists the presets with their full rules', async () => {
  const { data } = await casino.admin.read('/v1/presets');
  expect(data).toMatchObject(PRESET_NAMES.map((name) => ({ name, rules: rulesOf(name) })));
});

describe('a new table', () => {
  it('needs four fields, and has defaults for the rest', async () => {
    const table = await bodyOf(tryTable({}), 201);
    expect(table).toMatchObject({
      ...required,
      id: expect.stringMatching(/^tbl_/),
      currencyDecimals: 2,
      betStep: 2,
      seating: 'private',
      mode: 'live',
      status: 'open',
      bettingSeconds: 15,
      decisionSeconds: 86_400,
      rules: rulesOf('standard'),
      warnings: [],
    });
    expect(await casino.operator.read(`/v1/tables/${table.id}`)).toEqual(table);
    expect((await casino.auditor.read('/v1/tables')).data[0]).toEqual(table);
  });

  it.each([
    [{ seating: 'shared' }, { decisionSeconds: 30 }],
    [{ currency: 'FUN' }, { mode: 'sandbox', currencyDecimals: 2 }],
    [{ preset: 'single-deck-6-5' }, { betStep: 10 }],
    [{ preset: 'atlantic-city', rules: { dealing: 'machine' } }, { rules: { decks: 8, dealing: 'machine' } }],
    [
      { currency: ' usd ', seating: 'SHARED' },
      { currency: 'USD', seating: 'shared' },
    ],
    [
      { betStep: null, rules: null, preset: null, mode: null },
      { betStep: 2, mode: 'live' },
    ],
    [{ name: ' 牌桌 «Ⅶ» 🂡 <b>' }, { name: ' 牌桌 «Ⅶ» 🂡 <b>' }],
  ])('with %j has %j', async (settings, expected) => {
    expect(await bodyOf(tryTable(settings), 201)).toMatchObject(expected);
  });

  it.each([
    ['countable_shoe', { preset: 'las-vegas' }],
    [
      'player_advantage',
      { rules: { decks: 1, doubleAfterSplit: true, resplitAces: true, hitSplitAces: true } },
    ],
  ])('warns of %s', async (code, settings) => {
    expect((await bodyOf(tryTable(settings), 201)).warnings).toEqual([{ code, detail: expect.any(String) }]);
  });

  it.each([
    ['/name', { name: undefined }],
    ['/name', { name: 'x'.repeat(201) }],
    ['/name', { name: 'nul\0' }],
    ['/currency', { currency: 'ZZZ' }],
    ['/minBet', { minBet: 0 }],
    ['/minBet', { minBet: 501 }],
    ['/maxBet', { maxBet: 10 ** 12 + 2 }],
    ['/maxBet', { betStep: 500, maxBet: 700 }],
    ['/betStep', { betStep: 5 }],
    ['/betStep', { betStep: 4, rules: { blackjackPays: '7:5' } }],
    ['/preset', { preset: 'monte-carlo' }],
    ['/rules', { rules: [] }],
    ['/rules/decks', { rules: { decks: 9 } }],
    ['/rules/decks', { rules: { dealing: 'handheld' } }],
    ['/rules/jokers', { rules: { jokers: true } }],
    ['/decisionSeconds', { decisionSeconds: 0 }],
    ['/decisionSeconds', { decisionSeconds: 10 ** 12 }],
    ['/colour', { colour: 'green' }],
  ])('is refused at %s for %j', async (pointer, settings) => {
    await invalid(tryTable(settings), pointer);
  });

  it.each([{ minBet: 1000, maxBet: 500 }, { mode: 'sandbox' }, { currency: 'FUN', mode: 'live' }])(
    'is refused when %j contradicts itself',
    async (settings) => {
      await refused(tryTable(settings), 400, 'invalid_request');
    },
  );
});

describe('currencies', () => {
  it.each([
    ['JPY', 0],
    ['HUF', 2],
    ['IDR', 2],
    ['COP', 2],
    ['IQD', 3],
  ])("%s has ISO's %d decimals", async (currency, currencyDecimals) => {
    expect(await casino.table({ currency })).toMatchObject({ currencyDecimals });
  });

  it('another is declared once', async () => {
    const declare = (code, decimals) => casino.admin.put(`/v1/currencies/${code}`, { decimals });
    expect((await declare('chips', 4)).ok).toBe(true);
    expect((await declare('CHIPS', 4)).ok).toBe(true);
    await refused(declare('USD', 3), 409, 'already_exists');
    for (const code of ['AB', 'ELEVENCHARS', 'A1C']) await refused(declare(code, 2), 400, 'invalid_request');
    expect(await casino.table({ currency: 'chips' })).toMatchObject({
      currency: 'CHIPS',
      currencyDecimals: 4,
    });
    await refused(declare('CHIPS', 2), 409, 'already_exists');
  });
});

describe('a change', () => {
  it('merges the rules, and is kept in the history with its key', async () => {
    const before = await casino.table({ preset: 'european' });
    const key = await casino.key('admin');
    const changes = { minBet: 200, rules: { decks: 2 } };
    const after = await bodyOf(casino.as(key.secret).patch(`/v1/tables/${before.id}`, changes), 200);
    expect(after).toMatchObject({ minBet: 200, maxBet: 50_000, rules: rulesOf('european', { decks: 2 }) });
    const [latest] = (await casino.auditor.read(`/v1/tables/${before.id}/changes`)).data;
    const whole = ({ playMoney, stopped, hints, links, capacity, seated, heldBoxes, ...table }) => table;
    expect(latest).toMatchObject({ keyId: key.id, before: whole(before), after: whole(after) });
  });

  it.each(['"N-gzip"', 'W/"N-zstd"', '"N--gzip"', '"N"-gzip', '"N-gzip-br"', '"0", "N-br"'])(
    'takes the ETag that a compressing proxy made %s, until the table changes',
    async (form) => {
      const table = await casino.table();
      const change = (version) =>
        tryChange(table, { maxBet: 1000 * version }).set('If-Match', form.replace('N', version));
      await refused(change(11), 412, 'precondition_failed');
      await change(1).expect(200);
      await refused(change(1), 412, 'precondition_failed');
    },
  );

  it('names the key that made it, also once that is revoked', async () => {
    const [table, key] = [await casino.table(), await casino.key('admin')];
    await bodyOf(casino.as(key.secret).patch(`/v1/tables/${table.id}`, { minBet: 200 }), 200);
    const latest = async () => (await casino.auditor.read(`/v1/tables/${table.id}/changes`)).data[0];
    expect(await latest()).toMatchObject({ keyName: key.name, keyRevokedAt: null });
    await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
    expect(await latest()).toMatchObject({ keyName: key.name, keyRevokedAt: expect.any(String) });
  });

  it('keeps its reason in the history, and a reason alone changes nothing', async () => {
    const table = await casino.table();
    await casino.changeTable(table, { minBet: 200, reason: 'The weekend' });
    await casino.changeTable(table, { minBet: 300 });
    expect(await casino.changeTable(table, { reason: 'None' })).toMatchObject({ version: 3 });
    const changes = await casino.auditor.readAll(`/v1/tables/${table.id}/changes`);
    expect(changes.map(({ reason }) => reason)).toEqual([null, 'The weekend']);
  });

  it('honours If-Match', async () => {
    const table = await casino.table();
    const { etag } = (await casino.admin.get(`/v1/tables/${table.id}`)).headers;
    const first = await tryChange(table, { name: 'First' }).set('If-Match', etag).expect(200);
    await refused(tryChange(table, { name: 'Second' }).set('If-Match', etag), 412, 'precondition_failed');
    await tryChange(table, { name: 'Third' }).set('If-Match', first.headers.etag).expect(200);
    await tryChange(table, { name: 'Fourth' }).set('If-Match', '*').expect(200);
  });

  it.each([
    { currency: 'EUR' },
    { seating: 'shared' },
    { mode: 'live' },
    { minBet: 60_000 },
    { minBet: null },
    { betStep: 30 },
    { rules: { dealing: 'handheld' } },
    { rules: { decks: null } },
    { status: 'paused' },
  ])('to %j is refused, and leaves the table as it was', async (changes) => {
    const table = await casino.table();
    await refused(tryChange(table, changes), 400, 'invalid_request');
    expect(await casino.admin.read(`/v1/tables/${table.id}`)).toEqual(table);
  });

  it('to 6:5 never leaves a step that would round a payout', async () => {
    const { status, body } = await tryChange(await casino.table(), { rules: { blackjackPays: '6:5' } });
    expect(status === 400 || body.betStep === 10).toBe(true);
  });

  it('holds for the next round, while an open round keeps its terms', async () => {
    const table = await casino.table({ rules: { surrender: 'late' } });
    const seat = await casino.sit(table);
    const round = await seat.deal('TS KH 6D 9C');
    await casino.changeTable(table, { minBet: 2000, rules: { surrender: 'none' } });
    expect((await seat.act(round, 'surrender')).balance).toBe(99_500);
    expect(await refused(seat.tryBet(1000), 422, 'bet_out_of_limits')).toMatchObject({ minBet: 2000 });
    expect((await seat.deal('TS KH 6D 9C', 2000)).decisions[0].actions).not.toContain('surrender');
  });

  it('to closed stops new sessions and bets, but not an open round', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const round = await seat.deal('5S 7H 6D TC KS');
    await casino.changeTable(table, { status: 'closed' });
    await refused(casino.trySit(table, await casino.player()), 409, 'table_closed');
    const renewed = await casino.renew(seat);
    expect((await renewed.act(round, 'double')).balance).toBe(102_000);
    await refused(renewed.tryBet(), 409, 'table_closed');
    await casino.changeTable(table, { status: 'open' });
    await renewed.bet();
  });
});
