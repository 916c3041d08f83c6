import { mayDoubleOn } from '../engine/hands';
import { rulesOf } from '../engine/presets';
import { DEALER_BUST, DEALER_NATURAL, DealerOdds } from './dealer-odds';
import { HandValues, naturalTakesAllBets } from './hand-values';
import { freshShoe, holdingOf, POINTS, sizeOf } from './holdings';
import { playValues } from './plays';

const CHARLIE = 0;

/**
 * A split's value the long way: every card of every hand in turn, and then the dealer, from what is really left.
 * It takes its choices from the analyser, and none of its short cuts.
 */
function dealtOut(pair: number, upcard: number, rules): number {
  const choices = HandValues.against(upcard, rules);
  const dealer = new DealerOdds(upcard, rules.dealerHitsSoft17);
  const shoe = [...freshShoe(rules.decks)];
  for (const card of [pair, pair, upcard]) shoe[card]--;
  const known = new Map();
  const once = (key, compute) => known.get(key) ?? known.set(key, compute()).get(key);

  const draw = (then) =>
    POINTS.reduce((sum, card) => {
      if (shoe[card] === 0) return sum;
      const chance = shoe[card] / sizeOf(shoe);
      shoe[card]--;
      const value = then(card);
      shoe[card]++;
      return sum + chance * value;
    }, 0);

  const settle = (done) => {
    const outcomes = once(shoe.join(), () => dealer.outcomes(shoe));
    const natural = outcomes[DEALER_NATURAL];
    let value = -natural * (naturalTakesAllBets(rules) ? done.reduce((sum, [, stake]) => sum + stake, 0) : 1);
    for (const [total, stake] of done) {
      const drawn = [17, 18, 19, 20, 21].reduce(
        (sum, own) => sum + Math.sign(total - own) * outcomes[own - 17],
        0,
      );
      if (total === CHARLIE) value += stake * (1 - natural);
      else value += stake * (total > 21 ? natural - 1 : outcomes[DEALER_BUST] + drawn);
    }
    return value;
  };

  const totalOf = (hand) => (!hand ? 22 : hand.size === rules.charlie ? CHARLIE : Math.max(16, hand.total));
  const finish = (hand, stake, done, waiting) => next([...done, [totalOf(hand), stake]].sort(), waiting);
  const hitOrStand = (hand, done, waiting) =>
    hand && choices.prefersHit(hand)
      ? draw((card) => hitOrStand(hand.plus[card], done, waiting))
      : finish(hand, 1, done, waiting);
  const secondCard = (card, done, waiting) => {
    const hand = holdingOf(pair, card);
    const room = done.length + 1 + waiting < rules.maxHands;
    if (card === pair && room && (pair !== 1 || rules.resplitAces)) return next(done, waiting + 2);
    if (pair === 1 && !rules.hitSplitAces) return finish(hand, 1, done, waiting);
    if (rules.doubleAfterSplit && mayDoubleOn(hand.total, rules) && choices.prefersDouble(hand)) {
      return draw((last) => finish(hand.plus[last], 2, done, waiting));
    }
    return hitOrStand(hand, done, waiting);
  };
  const next = (done, waiting) =>
    once(`${shoe}|${done}|${waiting}`, () =>
      waiting === 0 ? settle(done) : draw((card) => secondCard(card, done, waiting - 1)),
    );
  return next([], 2);
}

describe('the value of a split', () => {
  it.each([
    [1, 6, { decks: 1, resplitAces: true }],
    [1, 1, { decks: 1, resplitAces: true }],
    [1, 10, { decks: 2, resplitAces: true, maxHands: 3 }],
    [1, 10, { decks: 2, resplitAces: true, holeCard: 'none' }],
    [1, 5, { decks: 1, hitSplitAces: true, doubleAfterSplit: true, resplitAces: true, maxHands: 3 }],
    [1, 4, { decks: 1, hitSplitAces: true }],
    [8, 10, { decks: 1, maxHands: 2, holeCard: 'none' }],
    [9, 6, { decks: 2, doubleAfterSplit: true, dealerHitsSoft17: true }],
    [9, 9, { decks: 1, doubleAfterSplit: true, doubleOn: '10-11', maxHands: 2 }],
    [10, 6, { decks: 1 }],
    [8, 10, { decks: 1, maxHands: 2, holeCard: 'none', charlie: 5 }],
    [7, 1, { decks: 1, maxHands: 2, charlie: 5 }],
  ])('is that of dealing out every hand, for %is against %i with %j', (pair, upcard, own) => {
    const rules = rulesOf('standard', own);
    const { split } = playValues(holdingOf(pair, pair), HandValues.against(upcard, rules), rules);
    expect(split).toBeCloseTo(dealtOut(pair, upcard, rules), 10);
  });
});
