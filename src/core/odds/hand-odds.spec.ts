import reference from '../../../test/fixtures/reference-odds.json';
import { rulesOf } from '../engine/presets';
import { handOdds, rankNumber } from './hand-odds';

/** `ask('8,8 v T')` */
function ask(hand: string, { afterSplit = false, hands, ...rules }: Record<string, unknown> = {}) {
  const cards = hand.split(/,| v /).map((rank) => rankNumber(rank));
  return handOdds({ upcard: cards.pop(), cards, afterSplit, hands }, rulesOf('standard', rules));
}

describe("a hand's expected values", () => {
  it.each(reference.hands)('match the reference for $hand', ({ hand, ...values }) => {
    const { action, expectedValues } = ask(hand, reference.handsRules);
    expect(expectedValues).toEqual(
      Object.fromEntries(Object.entries(values).map(([play, value]) => [play, expect.closeTo(value, 5)])),
    );
    expect(values[action]).toBe(Math.max(...Object.values(values)));
  });

  it.each([
    ['T,2,4 v T', { surrender: 'late' }, 'stand hit'],
    ['A,8 v 6', { doubleOn: '9-11' }, 'stand hit'],
    ['5,4 v 6', { doubleOn: '10-11' }, 'stand hit'],
    ['5,5 v 6', { doubleOn: '10-11', maxHands: 1 }, 'stand hit double'],
    ['7,7,7 v 6', {}, 'stand'],
    ['8,3 v 6', { afterSplit: true, surrender: 'late' }, 'stand hit'],
    ['8,8 v 6', { afterSplit: true, doubleAfterSplit: true }, 'stand hit double split'],
    ['8,8 v 6', { afterSplit: true, maxHands: 2 }, 'stand hit'],
    ['8,8 v 6', { afterSplit: true, hands: 3, maxHands: 4 }, 'stand hit split'],
    ['8,8 v 6', { afterSplit: true, hands: 4, maxHands: 4 }, 'stand hit'],
    ['A,A v 6', { afterSplit: true, hands: 3, maxHands: 3, resplitAces: true }, 'stand'],
    ['A,A v 6', { afterSplit: true }, 'stand'],
    ['A,A v 6', { afterSplit: true, resplitAces: true }, 'stand split'],
    ['A,5 v 6', { afterSplit: true, hitSplitAces: true }, 'stand hit'],
    ['5,A v 6', { afterSplit: true }, 'stand hit'],
    ['K,T v 6', {}, 'stand hit double split'],
    ['K,T v 6', { splitBy: 'rank' }, 'stand hit double'],
    ['K,K v 6', { splitBy: 'rank' }, 'stand hit double split'],
    ['2,2,3,4,2 v 6', { charlie: 5 }, 'stand'],
    ['T,6 v A', { surrender: 'early_except_ace' }, 'stand hit double'],
    ['T,6 v 9', { surrender: 'early_except_ace' }, 'stand hit double surrender'],
  ])('list only the legal plays of %s with %j', (hand, rules, plays) => {
    expect(Object.keys(ask(hand, rules).expectedValues).join(' ')).toBe(plays);
  });

  it('count only the resplits that the box has room for', () => {
    const lastSplit = ask('8,8 v 6', { afterSplit: true, hands: 3, maxHands: 4 }).expectedValues.split;
    expect(lastSplit).toBe(ask('8,8 v 6', { maxHands: 2 }).expectedValues.split);
    expect(lastSplit).toBeLessThan(ask('8,8 v 6', { afterSplit: true, maxHands: 4 }).expectedValues.split);
  });

  it('pay a natural at its odds, and a split 21 as any other', () => {
    expect(ask('A,T v A').expectedValues).toEqual({ stand: expect.closeTo(1.5, 10) });
    expect(ask('A,T v 5', { blackjackPays: '6:5' }).expectedValues.stand).toBeCloseTo(1.2, 10);
    expect(ask('A,T v 5', { afterSplit: true }).expectedValues.stand).toBeCloseTo(0.892, 2);
  });

  it('count the natural that may still come when there is no hole card', () => {
    const natural = 24 / 309;
    const peeked = ask('6,5 v T', { surrender: 'late' }).expectedValues;
    const allBets = ask('6,5 v T', { surrender: 'late', holeCard: 'none' }).expectedValues;
    const originalBets = ask('6,5 v T', {
      holeCard: 'none',
      dealerBlackjackTakes: 'original_bets',
    }).expectedValues;
    expect(allBets.surrender).toBeCloseTo(-0.5 * (1 - natural) - natural, 10);
    expect(allBets.hit).toBeCloseTo(peeked.hit * (1 - natural) - natural, 10);
    expect(allBets.double).toBeCloseTo(peeked.double * (1 - natural) - 2 * natural, 10);
    expect(originalBets.double).toBeCloseTo(peeked.double * (1 - natural) - natural, 10);
    expect(ask('A,T v T', { holeCard: 'none' }).expectedValues.stand).toBeCloseTo(1.5 * (1 - 23 / 309), 10);
  });

  it('count only resplits of the same rank, where the rules say so', () => {
    const split = (hand, rules) => ask(hand, { decks: 1, ...rules }).expectedValues.split;
    const once = split('K,K v 6', { maxHands: 2 });
    expect(split('K,K v 6', { splitBy: 'rank', maxHands: 2 })).toBeCloseTo(once, 10);
    expect(split('K,K v 6', { splitBy: 'rank' })).toBeLessThan(once);
    expect(split('K,K v 6', { splitBy: 'rank' })).toBeGreaterThan(split('K,K v 6', {}));
    // Against a king, one king is left, so there is no fourth hand.
    const byRank = (hand, maxHands) => split(hand, { splitBy: 'rank', maxHands });
    expect(byRank('K,K v K', 4)).toBeCloseTo(byRank('K,K v K', 3), 10);
    expect(byRank('K,K v Q', 4)).toBeLessThan(byRank('K,K v Q', 3) - 1e-4);
  });

  it('pay a Charlie unless the dealer has a natural, and draw for one', () => {
    expect(ask('2,2,3,4,2 v T', { charlie: 5 }).expectedValues.stand).toBeCloseTo(1, 10);
    const noPeek = ask('2,2,3,4,2 v T', { charlie: 5, holeCard: 'none' });
    expect(noPeek.expectedValues.stand).toBeCloseTo(1 - (2 * 24) / 306, 10);
    expect(ask('A,2,3,4 v 6', { charlie: 5 })).toMatchObject({ action: 'hit', expectedValues: { hit: 1 } });
  });

  it('value an early surrender before the peek, and the plays after it', () => {
    const natural = 96 / 309;
    const { action, expectedValues, earlySurrender } = ask('4,3 v A', { surrender: 'early' });
    expect([action, expectedValues.surrender]).toEqual(['hit', -0.5]);
    expect(earlySurrender).toEqual({
      action: 'surrender',
      expectedValues: {
        surrender: -0.5,
        decline: expect.closeTo(expectedValues.hit * (1 - natural) - natural, 10),
      },
    });
    const noPeek = ask('4,3 v A', { surrender: 'early', holeCard: 'none' });
    expect([noPeek.action, noPeek.earlySurrender]).toEqual(['surrender', undefined]);
  });

  it.each([
    ['T,T,2 v 6', {}, /bust at 22/],
    ['2,2,2,2,2,2 v 6', { charlie: 5 }, /stands at 5 cards/],
    ['2,2,2,2 v 2', { decks: 1 }, /only 4 cards of rank 2/],
    ['8,3 v 6', { afterSplit: true, maxHands: 1 }, /allow no split/],
    ['A,2,3 v 6', { afterSplit: true }, /one card only/],
  ])('are refused for %s with %j', (hand, rules, cause) => {
    expect(() => ask(hand, rules)).toThrow(cause);
  });
});
