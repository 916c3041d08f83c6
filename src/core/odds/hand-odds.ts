import { bestTotal } from '../engine/cards';
import { Refusal } from '../engine/refusal';
import type { Rules } from '../engine/rules';
import { HandValues } from './hand-values';
import { ACE, freshShoe, holdingOf, POINTS, rankName } from './holdings';
import { bestPlay, PLAYS, playValues, type Play, type PlayValues } from './plays';

/** Cards are given by their points. After a split, the first card is the one that was split. */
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
}

/** Refuses a hand that no table with these rules could be waiting on. */
export function checkHand({ cards, upcard, afterSplit, hands }: HandQuestion, rules: Rules): void {
  if (hands !== undefined) checkHandCount(hands, afterSplit, rules);
  const { total } = bestTotal(
    cards.reduce((sum, card) => sum + card, 0),
    cards.includes(ACE),
  );
  if (total > 21)
    throw Refusal.invalid('/cards', `These cards are bust at ${total}. Give a hand of 21 or less.`);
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

/** A hand's legal plays as its player faces them: after the peek, where there is one. */
export function handOdds(question: HandQuestion, rules: Rules): HandOdds {
  checkHand(question, rules);
  const { cards, upcard, afterSplit, hands } = question;
  const hand = holdingOf(...cards);
  const values = HandValues.against(upcard, rules);
  const expectedValues = playValues(hand, values, rules, afterSplit ? cards[0] : 0, hands);
  const ruledOut = rules.holeCard === 'peek' ? values.chanceOfNatural(hand) : 0;
  const lossRuledOut = hand.size === 2 && hand.total === 21 && !afterSplit ? 0 : ruledOut;
  for (const play of PLAYS) {
    const value = expectedValues[play];
    // To twelve places, so that a surrender reads -0.5 and not floating point's nearest miss.
    if (value !== undefined)
      expectedValues[play] = Number(((value + lossRuledOut) / (1 - ruledOut)).toFixed(12));
  }
  return { action: bestPlay(expectedValues), expectedValues };
}
