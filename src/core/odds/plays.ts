import { mayDoubleOn } from '../engine/hands';
import { BLACKJACK_ODDS, maySurrenderAgainst, surrendersEarly, type Rules } from '../engine/rules';
import { naturalTakesAllBets, type HandValues } from './hand-values';
import { ACE, pairOf, type Holding } from './holdings';
import { splitValue } from './split';

export const PLAYS = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
export type Play = (typeof PLAYS)[number];

/** What each legal play is expected to win, per unit of the hand's bet. */
export type PlayValues = { stand: number } & Partial<Record<Play, number>>;

/**
 * The legal plays of a hand and their values before any peek, so with the loss to a dealer's natural in them.
 * `splitFrom` is the points of the pair that the hand came from, if it did, and `hands` is how many its box has.
 * `otherRanks` is how many cards in the shoe have a pair's points, and yet would not pair with it.
 */
export function playValues(
  hand: Holding,
  values: HandValues,
  rules: Rules,
  splitFrom = 0,
  hands = splitFrom ? 2 : 1,
  otherRanks = 0,
): PlayValues {
  const natural = values.chanceOfNatural(hand);
  const firstTwoCards = hand.size === 2 && !splitFrom;
  if (firstTwoCards && hand.total === 21) {
    const { win, per } = BLACKJACK_ODDS[rules.blackjackPays];
    return { stand: ((1 - natural) * win) / per };
  }
  const originalBet = naturalTakesAllBets(rules) ? 0 : natural;
  const plays: PlayValues = { stand: values.stand(hand) - originalBet };
  if (!values.mayDraw(hand)) return plays;

  if (splitFrom !== ACE || rules.hitSplitAces) {
    plays.hit = values.hit(hand) - originalBet;
    if (hand.size === 2 && (!splitFrom || rules.doubleAfterSplit) && mayDoubleOn(hand.total, rules)) {
      plays.double = values.double(hand) - originalBet;
    }
  }
  const pair = pairOf(hand);
  const handsLeft = rules.maxHands - hands + 1;
  if (pair && handsLeft >= 2 && (splitFrom !== ACE || rules.resplitAces)) {
    plays.split = splitValue(pair, values, rules, handsLeft, otherRanks) - originalBet;
  }
  if (firstTwoCards && maySurrenderAgainst(values.upcard, rules)) {
    // After a late surrender, with or without a hole card, a natural takes the whole bet.
    plays.surrender = surrendersEarly(rules) ? -0.5 : -(1 - natural) / 2 - natural;
  }
  return plays;
}

export function bestPlay(values: PlayValues, among: readonly Play[] = PLAYS): Play {
  return among.reduce<Play>(
    (best, play) => ((values[play] ?? -Infinity) > values[best]! ? play : best),
    'stand',
  );
}
