import { mayDoubleOn } from '../engine/hands';
import type { Rules } from '../engine/rules';
import type { HandValues } from './hand-values';
import { ACE, holdingOf, POINTS, type Holding } from './holdings';

/** One hand of a split, before its second card, with some number of the pair's cards in the other hands. */
interface SplitHand {
  chanceOfPair: number;
  /** The shares of its value that come from drawing another of the pair, played as it lies, and from any other card. */
  paired: number;
  unpaired: number;
}

/**
 * The exact value of splitting a pair into at most `maxHands` hands, resplitting whenever it is allowed,
 * and playing each hand as the same cards would be played unsplit.
 *
 * A hand's play ignores the other hands, so the cards that those draw leave its average value as it is, with one
 * exception: whether a second card was of the pair decides how many hands there are. "It was not" is the same as
 * "it was any card" less "it was", so every case comes down to one hand with some of the pair's cards removed.
 */
export function splitValue(
  pair: number,
  values: HandValues,
  rules: Rules,
  maxHands: number,
  otherRanks: number,
): number {
  const mostHands = pair === ACE && !rules.resplitAces ? 2 : maxHands;
  const shoes = [values.without(pair)];
  const splitHands: SplitHand[] = [];

  const valueOfRest = (waiting: number, hands: number, removed: number): number => {
    if (waiting === 0) return 0;
    const shoe = (shoes[removed] ??= shoes[removed - 1]!.without(pair));
    const { chanceOfPair, paired, unpaired } = (splitHands[removed] ??= splitHand(
      pair,
      shoe,
      rules,
      otherRanks,
    ));
    if (hands === mostHands || chanceOfPair === 0) return waiting * (paired + unpaired);
    const resplit = valueOfRest(waiting + 1, hands + 1, removed + 1);
    const restAfterAnyCard = valueOfRest(waiting - 1, hands, removed);
    const restAfterPair = valueOfRest(waiting - 1, hands, removed + 1);
    return unpaired + restAfterAnyCard + chanceOfPair * (resplit - restAfterPair);
  };
  return valueOfRest(2, 2, 0);
}

function splitHand(pair: number, values: HandValues, rules: Rules, otherRanks: number): SplitHand {
  const firstCard = holdingOf(pair);
  const played = (hand: Holding): number => {
    if (pair === ACE && !rules.hitSplitAces) return values.stand(hand);
    const doubles = rules.doubleAfterSplit && mayDoubleOn(hand.total, rules) && values.prefersDouble(hand);
    return doubles ? values.double(hand) : values.hitOrStand(hand);
  };
  const shares = { paired: 0, unpaired: 0 };
  for (const card of POINTS) {
    const chance = values.chanceOf(card, firstCard);
    if (chance > 0) shares[card === pair ? 'paired' : 'unpaired'] += chance * played(holdingOf(pair, card));
  }
  const pairing = otherRanks === 0 ? 1 : 1 - otherRanks / values.countOf(pair, firstCard);
  return {
    chanceOfPair: pairing * values.chanceOf(pair, firstCard),
    paired: pairing * shares.paired,
    unpaired: shares.unpaired + (1 - pairing) * shares.paired,
  };
}
