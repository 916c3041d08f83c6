import { bestTotal, points, rankOf, type Card } from './cards';
import type { Shoe } from './commands';
import { ACTIONS, type Action, type DecisionKind } from './events';
import { boxOf, handOf, type Box, type DealtCard, type Decision, type Hand, type Round } from './round';
import { maySurrenderAgainst, type Rules } from './rules';

/** A dealt card's value, face down or not. */
export function faceOf(dealt: DealtCard, round: Round, shoe: Shoe): Card {
  return dealt.card ?? shoe.cardAt(dealt.position, round.firstCard);
}

/** The total of these cards, the face-down ones included. */
export function trueTotal(cards: readonly DealtCard[], round: Round, shoe: Shoe): number {
  let hardTotal = 0;
  let hasAce = false;
  for (let i = 0; i < cards.length; i++) {
    const value = points(faceOf(cards[i]!, round, shoe));
    hardTotal += value;
    hasAce ||= value === 1;
  }
  return bestTotal(hardTotal, hasAce).total;
}

/** The points of the first card, if it is face up: the dealer's upcard, or the card that a split hand kept. */
export function firstPoints(cards: readonly DealtCard[]): number {
  const card = cards[0]?.card;
  return card ? points(card) : 0;
}

export function isSplitAce(hand: Hand): boolean {
  return hand.split && firstPoints(hand.cards) === 1;
}

export function takesOneCardOnly(hand: Hand, rules: Rules): boolean {
  return !rules.hitSplitAces && isSplitAce(hand);
}

/** For a hand that has not bust: whether it has so many cards that it wins by them. */
export function isCharlie(hand: Hand, { charlie }: Rules): boolean {
  return charlie !== null && hand.cards.length >= charlie;
}

export function mayDoubleOn(total: number, rules: Rules): boolean {
  // A soft total is at least 12, so the two ranges leave out soft hands by themselves.
  if (rules.doubleOn === 'any') return true;
  return rules.doubleOn !== 'none' && total >= (rules.doubleOn === '9-11' ? 9 : 10) && total <= 11;
}

export function maySplit(box: Box, hand: Hand, round: Round, shoe: Shoe): boolean {
  const { rules } = round.terms;
  const first = hand.cards[0];
  const second = hand.cards[1];
  if (!first || !second || hand.cards.length > 2 || box.hands.length >= rules.maxHands) return false;
  if (!rules.resplitAces && isSplitAce(hand)) return false;
  const one = faceOf(first, round, shoe);
  const other = faceOf(second, round, shoe);
  return points(one) === points(other) && (rules.splitBy === 'value' || rankOf(one) === rankOf(other));
}

/** Every decision but `play` is an offer, which is taken with this action or declined. */
const TAKEN_WITH: Record<Exclude<DecisionKind, 'play'>, Action> = {
  insurance: 'insure',
  follow_double: 'follow',
  follow_split: 'follow',
  early_surrender: 'surrender',
};

/** Whether the rules allow this answer to an open decision, whatever the player's balance. */
export function isLegal(action: Action, decision: Decision, round: Round, shoe: Shoe): boolean {
  if (decision.kind !== 'play') return action === 'decline' || action === TAKEN_WITH[decision.kind];
  if (action === 'stand') return true;
  const { rules } = round.terms;
  const box = boxOf(round, decision.box);
  const hand = handOf(box, decision.hand);
  switch (action) {
    case 'hit':
      return !takesOneCardOnly(hand, rules);
    case 'double':
      return (
        hand.cards.length === 2 &&
        (!hand.split || rules.doubleAfterSplit) &&
        !takesOneCardOnly(hand, rules) &&
        mayDoubleOn(trueTotal(hand.cards, round, shoe), rules)
      );
    case 'split':
      return maySplit(box, hand, round, shoe);
    case 'surrender':
      return hand.cards.length === 2 && !hand.split && maySurrenderAgainst(firstPoints(round.dealer), rules);
    default:
      return false;
  }
}

export function legalActions(decision: Decision, round: Round, shoe: Shoe): Action[] {
  return ACTIONS.filter((action) => isLegal(action, decision, round, shoe));
}
