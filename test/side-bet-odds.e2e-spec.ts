import { bodyOf, invalid, useCasino } from './support';

const casino = useCasino();

const rules = { decks: 8, maxHands: 1 };
const offer = (kind, pays = {}) => ({ kind, minBet: 50, maxBet: 500, pays });
const tryOdds = (sideBets) => casino.admin.post('/v1/odds', { rules, sideBets });
/** Of the 415 cards after the first, 7 make a perfect pair, 8 a coloured one and 16 a mixed one. */
const pairsReturn = (mixed) => (100 * (7 * 26 + 8 * 13 + 16 * (mixed + 1))) / 415;

describe('the odds of side bets', () => {
  it("are given for a question, and the same for a table's own", async () => {
    const table = await casino.table({
      rules,
      sideBets: [offer('pairs', { mixed: 5 }), offer('dealer_bust')],
    });
    const { sideBets } = await casino.admin.read(`/v1/tables/${table.id}/odds`);
    expect(sideBets).toMatchObject([
      { kind: 'pairs', houseEdgePercent: expect.closeTo(100 - pairsReturn(5), 5) },
      { kind: 'dealer_bust' },
    ]);
    expect(sideBets[0].lines[2]).toMatchObject({
      line: 'mixed',
      pays: 5,
      chancePercent: expect.closeTo(1600 / 415, 5),
    });
    expect((await bodyOf(tryOdds(table.sideBets), 200)).sideBets).toEqual(sideBets);
    expect((await bodyOf(tryOdds([{ kind: 'dealer_bust' }]), 200)).sideBets).toEqual([sideBets[1]]);
    expect((await bodyOf(tryOdds(undefined), 200)).sideBets).toEqual([]);
  });

  it.each([
    ['/sideBets/0/kind', [{ kind: 'jackpot' }]],
    ['/sideBets/1/kind', [{ kind: 'pairs' }, { kind: 'pairs' }]],
    ['/sideBets/0/pays/flush', [{ kind: 'pairs', pays: { flush: 5 } }]],
    ['/sideBets/0/pays/mixed', [{ kind: 'pairs', pays: { mixed: 0 } }]],
  ])('are refused at %s for %j', (pointer, sideBets) => invalid(tryOdds(sideBets), pointer));
});

describe("a table's warnings", () => {
  it.each([
    [{}, { mixed: 7 }, []],
    [{}, { mixed: 8 }, ['player_advantage pairs']],
    [{}, { perfect: 24, coloured: 15 }, []],
    [{}, { perfect: 32, coloured: 10, mixed: 5 }, []],
    [{ dealing: 'shoe' }, {}, ['countable_shoe main', 'countable_shoe pairs']],
    [{ decks: 2 }, {}, []],
    [{ decks: 2 }, { mixed: 5 }, ['low_return pairs']],
    [{ blackjackPays: '2:1' }, {}, ['player_advantage main']],
  ])('with %j and pairs at %j are %j', async (own, pays, expected) => {
    const { warnings } = await casino.table({
      rules: { ...rules, ...own },
      sideBets: [offer('pairs', pays)],
    });
    expect(warnings.map(({ code, sideBet = 'main' }) => `${code} ${sideBet}`)).toEqual(expected);
  });
});

describe('the report on return to player', () => {
  const reportOn = async (table, query = '') =>
    (await casino.auditor.read(`/v1/reports/rtp?tableId=${table.id}${query}`)).data[0];

  it('judges each side bet apart from the main game, by the pay table of its round', async () => {
    const table = await casino.table({
      rules,
      sideBets: [offer('pairs'), offer('three_card'), offer('dealer_bust')],
    });
    const seat = await casino.sit(table);
    await seat.playRound({ amount: 1000, sideBets: { pairs: 100 } }, { stack: 'KS 9H KD 9C' });
    await casino.changeTable(table, { sideBets: [offer('pairs', { mixed: 5 }), offer('dealer_bust')] });
    await seat.playRound({ amount: 1000, sideBets: { pairs: 300 } }, { stack: 'TS TH 8D KC' });
    const voided = await seat.deal('TS TH 8D KC', { amount: 1000, sideBets: { pairs: 50, dealer_bust: 70 } });
    await bodyOf(casino.admin.post(`/v1/rounds/${voided.id}/void`, { reason: 'Test' }), 200);

    expect(await reportOn(table)).toMatchObject({
      wagered: 2000,
      staked: 2000,
      returned: 2000,
      voidStaked: 1000,
      actualRtpPercent: 100,
      sideBets: [
        {
          kind: 'pairs',
          rounds: 2,
          bets: 2,
          staked: 400,
          returned: 700,
          voidStaked: 50,
          voidReturned: 0,
          actualRtpPercent: 175,
          theoreticalRtpPercent: expect.closeTo((pairsReturn(6) + 3 * pairsReturn(5)) / 4, 5),
          flagged: false,
          versions: [
            { version: 1, wagered: 100 },
            { version: 2, wagered: 300 },
          ],
        },
        { kind: 'dealer_bust', rounds: 0, voidStaked: 70, voidReturned: 70, actualRtpPercent: null },
      ],
    });
    expect((await reportOn(table, '&to=2020-01-01T00:00:00Z')).sideBets).toEqual([]);
  });

  it('flags a side bet that pays too much, and not the main game beside it', async () => {
    const table = await casino.table({ rules, sideBets: [offer('pairs')] });
    const seat = await casino.sit(table);
    await seat.playRound({ amount: 1000, sideBets: { pairs: 100 } }, { stack: 'KS TH KS TC' });
    expect(await reportOn(table)).toMatchObject({ flagged: false, sideBets: [{ flagged: true }] });
  });
});
