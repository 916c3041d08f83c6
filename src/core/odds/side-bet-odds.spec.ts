import reference from '../../../test/fixtures/side-bet-odds.json';
import { rulesOf } from '../engine/presets';
import { SIDE_BET_KINDS } from '../engine/side-bets/registry';
import { payTablesOf, sideBetOdds } from './side-bet-odds';

const oddsOf = (kind, rules, pays = {}) =>
  sideBetOdds(payTablesOf([{ kind, pays }])[0], rulesOf('standard', rules));
const chancesOf = (kind, rules) =>
  Object.fromEntries(oddsOf(kind, rules).lines.map(({ line, chancePercent }) => [line, chancePercent / 100]));

describe("a side bet's odds", () => {
  it.each(reference.sideBets)(
    'are those of the reference for $kind with $rules',
    ({ kind, rules, pays, houseEdgePercent }) => {
      expect(Math.abs(oddsOf(kind, rules, pays).houseEdgePercent - houseEdgePercent)).toBeLessThan(0.0001);
    },
  );

  it.each([1, 2, 8])('count the pairs in %i decks', (decks) => {
    const of = (cards) => expect.closeTo(cards / (52 * decks - 1), 12);
    expect(chancesOf('pairs', { decks })).toEqual({
      perfect: of(decks - 1),
      coloured: of(decks),
      mixed: of(2 * decks),
    });
  });

  it('count the 22,100 poker hands of one deck', () => {
    const of = (hands) => expect.closeTo(hands / 22_100, 12);
    expect(chancesOf('three_card', { decks: 1 })).toEqual({
      suited_trips: 0,
      straight_flush: of(48),
      trips: of(52),
      straight: of(720),
      flush: of(1096),
    });
  });

  it.each(SIDE_BET_KINDS)('spread like one toss of a coin where all lines of %s pay alike', (kind) => {
    const pays = Object.fromEntries(oddsOf(kind, {}).lines.map(({ line }) => [line, 9]));
    const { winChancePercent, houseEdgePercent, standardDeviation } = oddsOf(kind, {}, pays);
    const chance = winChancePercent / 100;
    expect(houseEdgePercent).toBeCloseTo(100 - 1000 * chance, 9);
    expect(standardDeviation).toBeCloseTo(10 * Math.sqrt(chance * (1 - chance)), 9);
  });
});
