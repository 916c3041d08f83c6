import reference from '../../../test/fixtures/reference-odds.json';
import { rulesOf } from '../engine/presets';
import { analyse } from './analysis';
import { DEALER_BUST, DEALER_NATURAL, DealerOdds } from './dealer-odds';
import { freshShoe } from './holdings';

const edgeOf = (rules) => analyse(rulesOf('standard', rules)).houseEdgePercent;

describe('the house edge', () => {
  it.each(reference.exact)(
    'is $houseEdgePercent%, as the reference has it',
    ({ rules, houseEdgePercent }) => {
      expect(edgeOf(rules)).toBeCloseTo(houseEdgePercent, 5);
    },
  );

  // That reference plays by totals alone, which costs about 0.003 points, and is good to about 0.001.
  it.each(reference.noHoleCard)(
    'is just below $houseEdgePercent% with no hole card',
    ({ rules, houseEdgePercent }) => {
      expect(Math.abs(edgeOf(rules) - (houseEdgePercent - 0.003))).toBeLessThan(0.001);
    },
  );

  it('stays below 6% when every rule is against the player', () => {
    const worst = { decks: 8, dealerHitsSoft17: true, blackjackPays: '1:1', doubleOn: 'none', maxHands: 1 };
    expect(edgeOf({ ...worst, holeCard: 'none', surrender: 'none', charlie: null })).toBeLessThan(6);
  });

  it('is the same with no hole card as with a peek, when a natural takes only original bets', () => {
    const { rules, houseEdgePercent } = reference.exact.at(-1);
    const european = { ...rules, holeCard: 'none', dealerBlackjackTakes: 'original_bets' };
    expect(edgeOf(european)).toBeCloseTo(houseEdgePercent, 5);
  });
});

describe("the dealer's final totals", () => {
  it.each(reference.dealer)(
    'match the reference under $upcard, hitting soft 17: $dealerHitsSoft17',
    (row) => {
      const upcard = { A: 1, T: 10 }[row.upcard] ?? Number(row.upcard);
      const shoe = freshShoe(row.decks);
      const outcomes = new DealerOdds(upcard, row.dealerHitsSoft17).outcomes(
        shoe.with(upcard, shoe[upcard] - 1),
      );
      for (const [total, chance] of Object.entries(row.finalTotal)) {
        const outcome = { bust: DEALER_BUST, blackjack: DEALER_NATURAL }[total] ?? Number(total) - 17;
        expect(outcomes[outcome]).toBeCloseTo(chance, 7);
      }
    },
  );
});

describe('the chart', () => {
  const rowsOf = (rows) =>
    Object.fromEntries(
      rows.map(({ hand, plays }) => [
        hand,
        plays
          .map(({ action }) => ({ split: 'P', surrender: 'R' })[action] ?? action[0].toUpperCase())
          .join(''),
      ]),
    );

  it('is the known one for six decks, with doubles after splits and late surrender', () => {
    const { chart } = analyse(rulesOf('standard', reference.handsRules));
    expect(chart.upcards.join('')).toBe('23456789TA');
    expect(rowsOf(chart.hard)).toMatchObject({
      8: 'HHHHHHHHHH',
      9: 'HDDDDHHHHH',
      10: 'DDDDDDDDHH',
      11: 'DDDDDDDDDH',
      12: 'HHSSSHHHHH',
      13: 'SSSSSHHHHH',
      15: 'SSSSSHHHRH',
      16: 'SSSSSHHRRR',
      17: 'SSSSSSSSSS',
    });
    expect(rowsOf(chart.soft)).toMatchObject({
      'A,2': 'HHHDDHHHHH',
      'A,7': 'SDDDDSSHHH',
      'A,8': 'SSSSSSSSSS',
    });
    expect(rowsOf(chart.pairs)).toMatchObject({
      '2,2': 'PPPPPPHHHH',
      '4,4': 'HHHPPHHHHH',
      '5,5': 'DDDDDDDDHH',
      '8,8': 'PPPPPPPPPP',
      '9,9': 'PPPPPSPPSS',
      'T,T': 'SSSSSSSSSS',
      'A,A': 'PPPPPPPPPP',
    });
    expect(chart.soft.find(({ hand }) => hand === 'A,7').plays[1]).toEqual({
      action: 'double',
      otherwise: 'stand',
    });
    expect(chart.exceptions).toEqual([
      { hand: 'T,2', upcard: '4', action: 'hit' },
      { hand: '8,7', upcard: 'T', action: 'hit' },
    ]);
  });

  it.each([
    ['8,8', 'A', 'las-vegas', {}, 'surrender', 'split'],
    ['8,8', 'A', 'las-vegas', { maxHands: 1 }, 'surrender', 'hit'],
    ['8,8', '6', 'las-vegas', {}, 'split', 'stand'],
    ['A,A', '6', 'las-vegas', { decks: 1 }, 'split', 'hit'],
    ['4,4', '6', 'las-vegas', { decks: 1 }, 'split', 'double'],
  ])('plays %s against %s at %s with %j as %s, else %s', (pair, upcard, preset, rules, action, otherwise) => {
    const { pairs, upcards } = analyse(rulesOf(preset, rules)).chart;
    expect(pairs.find(({ hand }) => hand === pair).plays[upcards.indexOf(upcard)]).toEqual({
      action,
      otherwise,
    });
  });

  it('risks no more money against a possible natural that takes all bets', () => {
    const { chart } = analyse(rulesOf('european'));
    expect(rowsOf(chart.hard)[11]).toBe('DDDDDDDDHH');
    expect(rowsOf(chart.pairs)).toMatchObject({ '8,8': 'PPPPPPPPHH', 'A,A': 'PPPPPPPPPH' });
  });

  it('holds no play that the rules forbid', () => {
    const { chart } = analyse(rulesOf('standard', { decks: 1, doubleOn: 'none', maxHands: 1 }));
    expect(Object.values(rowsOf([...chart.hard, ...chart.soft, ...chart.pairs])).join('')).toMatch(
      /^[HS]{330}$/,
    );
  });
});
