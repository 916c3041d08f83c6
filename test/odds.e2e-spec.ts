import reference from './fixtures/reference-odds.json';
import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const odds = (body?, client = casino.admin) => bodyOf(client.post('/v1/odds', body), 200);
const tryHand = (body) => casino.operator.post('/v1/odds/hand', body);
const hand = (body) => bodyOf(tryHand(body), 200);

describe('the odds of a set of rules', () => {
  it('are those of the standard table when nothing is said', async () => {
    const answer = await odds();
    expect(answer).toMatchObject({
      houseEdgePercent: 0.544565,
      rtpPercent: 99.455435,
      method: 'combinatorial',
      rules: { decks: 6 },
    });
    expect(answer.strategy.hard.find((row) => row.hand === '11').plays[0]).toEqual({
      action: 'double',
      otherwise: 'hit',
    });
  });

  it('put the rules on top of the preset, for any credential', async () => {
    const body = { preset: ' Reno', rules: { doubleOn: 'ANY', blackjackPays: '6:5', decks: null } };
    for (const client of [casino.admin, casino.operator, casino.auditor, await casino.sit()]) {
      expect(await odds(body, client)).toMatchObject({
        houseEdgePercent: 1.546912,
        rules: { insurance: 'none' },
      });
    }
    await refused(casino.anonymous.post('/v1/odds', body), 401, 'unauthenticated');
  });

  it("show each caller's own rules, though they share an analysis", async () => {
    const [reno, nevada] = await Promise.all([odds({ preset: 'reno' }), odds({ preset: 'northern-nevada' })]);
    expect([reno.rules.insurance, nevada.rules.insurance]).toEqual(['none', 'any']);
    expect([reno.houseEdgePercent, nevada.houseEdgePercent]).toEqual([0.428501, 0.428501]);
  });

  it.each([
    [{ preset: 'macau' }, '/preset'],
    [{ rules: { decks: 9 } }, '/rules/decks'],
    [{ rules: { charlie: 4 } }, '/rules/charlie'],
    [{ preset: 'reno', rules: { decks: 6 } }, '/rules/decks'],
  ])('are refused for %j', (body, pointer) => invalid(casino.admin.post('/v1/odds', body), pointer));

  it('honour an idempotency key', async () => {
    const ask = (preset) => casino.auditor.post('/v1/odds', { preset }).set('Idempotency-Key', 'odds');
    const [first, again] = [await ask('reno'), await ask('reno')];
    expect([again.status, again.headers['idempotent-replayed'], again.body]).toEqual([
      200,
      'true',
      first.body,
    ]);
    await refused(ask('standard'), 422, 'idempotency_key_reused');
  });
});

describe("a table's odds", () => {
  it('follow its present rules, and agree with its warning', async () => {
    const table = await casino.table({ preset: 'reno' });
    const edge = async () => (await casino.auditor.read(`/v1/tables/${table.id}/odds`)).houseEdgePercent;
    expect(await edge()).toBe(0.428501);
    const { warnings } = await casino.changeTable(table, { rules: reference.exact.at(-1).rules });
    expect(await edge()).toBe(-0.203982);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'player_advantage' }));
  });

  it('are shown to a player at that table only', async () => {
    const [table, other] = [await casino.table(), await casino.table()];
    const seat = await casino.sit(table);
    expect((await seat.read(`/v1/tables/${table.id}/odds`)).houseEdgePercent).toBe(0.544565);
    await refused(seat.get(`/v1/tables/${other.id}/odds`), 404, 'not_found');
    await refused(casino.admin.get('/v1/tables/tbl_none/odds'), 404, 'not_found');
  });
});

describe("a hand's odds", () => {
  it.each([
    [['8S', '8D'], 'TH'],
    [[' 8s', '8'], '10d'],
    [[8, 8], 'k'],
  ])('are the reference ones for %j against %j', async (cards, upcard) => {
    expect(await hand({ rules: reference.handsRules, cards, upcard })).toEqual({
      action: 'split',
      expectedValues: {
        stand: expect.closeTo(-0.536853, 5),
        hit: expect.closeTo(-0.535361, 5),
        double: expect.closeTo(-1.070722, 5),
        split: expect.closeTo(-0.474894, 5),
        surrender: -0.5,
      },
    });
  });

  it('offer no split to a box that has all its hands', async () => {
    const advice = async (hands) =>
      (await hand({ cards: ['8', '8'], upcard: '6', hands, rules: { maxHands: 4 } })).action;
    expect([await advice(1), await advice(3), await advice(4)]).toEqual(['split', 'split', 'stand']);
  });

  it('tell apart questions that are nearly the same', async () => {
    const plays = async (cards, afterSplit) =>
      Object.keys((await hand({ cards, upcard: '6', afterSplit })).expectedValues);
    expect(await plays(['A', '5'], false)).toEqual(['stand', 'hit', 'double']);
    expect(await plays(['A', '5'], true)).toEqual(['stand']);
    expect(await plays(['5', 'A'], true)).toEqual(['stand', 'hit']);

    const stand = async (rules) =>
      (await hand({ rules, cards: ['T', 'T'], upcard: 'A' })).expectedValues.stand;
    expect(await stand({})).toBeCloseTo(0.65, 1);
    expect(await stand({ holeCard: 'none', dealerBlackjackTakes: 'original_bets' })).toBeCloseTo(0.15, 1);
  });

  it.each([
    [{ cards: ['8S'] }, '/cards'],
    [{ cards: '8S 8D' }, '/cards'],
    [{ cards: ['8S', '1D'] }, '/cards'],
    [{ cards: ['8S', null] }, '/cards'],
    [{ cards: ['K', 'Q', '2'] }, '/cards'],
    [{ cards: ['6', '6', 'A', 'A', 'A', 'A', 'A'], preset: 'reno' }, '/cards'],
    [{ upcard: undefined }, '/upcard'],
    [{ hands: 3, rules: { maxHands: 2 } }, '/hands'],
    [{ hands: 1, afterSplit: true }, '/hands'],
    [{ hands: 2, afterSplit: false }, '/hands'],
    [{ afterSplit: true, rules: { maxHands: 1 } }, '/afterSplit'],
  ])('are refused for %j', (body, pointer) =>
    invalid(tryHand({ cards: ['8', '8'], upcard: '6', ...body }), pointer),
  );
});
