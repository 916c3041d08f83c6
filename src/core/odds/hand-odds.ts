import { bestTotal, RANKS, type Rank } from '../engine/cards';
import { Refusal } from '../engine/refusal';
import { surrendersEarly, type Rules } from '../engine/rules';
import { analysisKey } from './analysis';
import { HandValues } from './hand-values';
import { ACE, freshShoe, holdingOf, POINTS, rankName, TEN } from './holdings';
import { bestPlay, PLAYS, playValues, type Play, type PlayValues } from './plays';

/** Cards are given by rank, from 1 for an ace to 13 for a king. After a split, the first card is the one that was split. */
export interface HandQuestion {
  cards: number[];
  upcard: number;
  afterSplit: boolean;
  /** How many hands the box has, with this one. By default the fewest that it can have. */
  hands?: number;
}

export interface HandOdds {
  action: Play;
  expectedValues: PlayValues;
  /** The decision before the peek, where the hand has one. */
  earlySurrender?: {
    action: 'surrender' | 'decline';
    expectedValues: { surrender: number; decline: number };
  };
}

/** The number by which a question gives a card, or a rank. */
export function rankNumber(cardOrRank: string): number {
  return RANKS.indexOf(cardOrRank.charAt(0) as Rank) + 1;
}

export function pointsOfRank(rank: number): number {
  return Math.min(rank, TEN);
}

/** So that a surrender reads -0.5, and not floating point's nearest miss. */
export function toTwelvePlaces(value: number): number {
  return Number(value.toFixed(12));
}

/** Refuses a hand that no table with these rules could be waiting on. */
export function checkHand(question: HandQuestion, rules: Rules): void {
  const { afterSplit, hands } = question;
  const cards = question.cards.map(pointsOfRank);
  const upcard = pointsOfRank(question.upcard);
  if (hands !== undefined) checkHandCount(hands, afterSplit, rules);
  const { total } = bestTotal(
    cards.reduce((sum, card) => sum + card, 0),
    cards.includes(ACE),
  );
  if (total > 21)
    throw Refusal.invalid('/cards', `These cards are bust at ${total}. Give a hand of 21 or less.`);
  if (rules.charlie !== null && cards.length > rules.charlie) {
    throw Refusal.invalid('/cards', `A hand stands at ${rules.charlie} cards, as a Charlie. Give no more.`);
  }
  const shoe = freshShoe(rules.decks);
  for (const value of POINTS) {
    if ([...cards, upcard].filter((card) => card === value).length <= shoe[value]!) continue;
    const detail = `The shoe has only ${shoe[value]} cards of rank ${rankName(value)}. Give fewer, or more decks.`;
    throw Refusal.invalid('/cards', detail);
  }
  if (afterSplit && rules.maxHands === 1) {
    throw Refusal.invalid(
      '/afterSplit',
      'These rules allow no split. Leave out afterSplit, or raise maxHands.',
    );
  }
  if (afterSplit && cards[0] === ACE && cards.length > 2 && !rules.hitSplitAces) {
    throw Refusal.invalid('/cards', 'A split ace gets one card only. Give two cards, or set hitSplitAces.');
  }
}

function checkHandCount(hands: number, afterSplit: boolean, { maxHands }: Rules): void {
  if (hands > maxHands)
    throw Refusal.invalid('/hands', `hands must not be above these rules' maxHands, ${maxHands}.`);
  if (afterSplit !== hands > 1) {
    throw Refusal.invalid(
      '/hands',
      'A box has one hand before a split, and more after one. Leave out afterSplit.',
    );
  }
}

/** A hand's legal plays as its player faces them: after the peek, where there is one. Hands against one upcard may share `values`. */
export function handOdds(
  question: HandQuestion,
  rules: Rules,
  values = HandValues.against(pointsOfRank(question.upcard), rules),
): HandOdds {
  checkHand(question, rules);
  const { afterSplit, hands } = question;
  const cards = question.cards.map(pointsOfRank);
  const hand = holdingOf(...cards);
  const otherRanks = otherRanksOf(question, rules);
  const ownRules = otherRanks === null ? { ...rules, maxHands: 1 } : rules;
  const expectedValues = playValues(
    hand,
    values,
    ownRules,
    afterSplit ? cards[0] : 0,
    hands,
    otherRanks ?? 0,
  );
  const ruledOut = rules.holeCard === 'peek' ? values.chanceOfNatural(hand) : 0;
  const lossRuledOut = hand.size === 2 && hand.total === 21 && !afterSplit ? 0 : ruledOut;
  for (const play of PLAYS) {
    const value = expectedValues[play];
    if (value === undefined) continue;
    const isEarly = play === 'surrender' && surrendersEarly(rules);
    expectedValues[play] = isEarly ? value : toTwelvePlaces((value + lossRuledOut) / (1 - ruledOut));
  }
  const action = bestPlay(expectedValues);
  const { surrender } = expectedValues;
  if (surrender === undefined || ruledOut === 0 || !surrendersEarly(rules)) return { action, expectedValues };
  const decline = toTwelvePlaces((1 - ruledOut) * expectedValues[action]! - ruledOut);
  return {
    action,
    expectedValues,
    earlySurrender: {
      action: surrender > decline ? 'surrender' : 'decline',
      expectedValues: { surrender, decline },
    },
  };
}

/** Equal for questions that have the same answer. */
export function handKey(question: HandQuestion, rules: Rules): string {
  const { upcard, afterSplit, hands } = question;
  const cards = question.cards.map(pointsOfRank);
  return JSON.stringify([
    analysisKey(rules),
    // With no hole card, the values include the loss to a natural even where the best play is the peek game's.
    rules.holeCard,
    cards.toSorted(),
    pointsOfRank(upcard),
    afterSplit && cards[0],
    cards.length === 2 && cards[0] === cards[1] && [hands, otherRanksOf(question, rules)],
  ]);
}

/** Where tens split by rank: how many in the shoe would not pair with these two, or null if the two are no pair. */
function otherRanksOf({ cards, upcard }: HandQuestion, { splitBy, decks }: Rules): number | null {
  if (splitBy === 'value' || cards.length > 2 || cards.some((rank) => rank < TEN)) return 0;
  if (cards[0] !== cards[1]) return null;
  return 12 * decks - (upcard >= TEN && upcard !== cards[0] ? 1 : 0);
}
