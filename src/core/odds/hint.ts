import type { Card } from '../engine/cards';
import type { Action, DecisionKind } from '../engine/events';
import type { Rules } from '../engine/rules';
import { insurance } from '../engine/side-bets/insurance';
import type { DecisionView, RoundView } from '../engine/view';
import { pointsOfRank, rankNumber, toTwelvePlaces, type HandOdds, type HandQuestion } from './hand-odds';
import { naturalTakesAllBets } from './hand-values';
import { ACE, freshShoe, POINTS, sizeOf, TEN } from './holdings';

export interface Hint {
  decisionId: string;
  action: Action;
  /** Of each legal action, in initial bets. */
  expectedValues: Partial<Record<Action, number>>;
}

/** `handOdds`, wherever it is worked out or kept. */
export type ValueHand = (question: HandQuestion, rules: Rules) => HandOdds | Promise<HandOdds>;

/** The best answer to one of the viewer's own decisions. It reads a view, which holds no card hidden from them. */
export async function hintFor(
  view: Pick<RoundView, 'boxes' | 'dealer'>,
  decision: DecisionView,
  tableRules: Rules,
  valueHand: ValueHand,
): Promise<Hint> {
  const question = questionOf(view, decision);
  const rules = withEnoughDecks(tableRules, question);
  const values = await valuesOf(decision.kind, question, rules, valueHand);
  const legal = decision.actions ?? [];
  return {
    decisionId: decision.id,
    action: legal.reduce((best, action) => (values[action]! > values[best]! ? action : best)),
    expectedValues: Object.fromEntries(legal.map((action) => [action, values[action]])),
  };
}

function questionOf(
  { boxes, dealer }: Pick<RoundView, 'boxes' | 'dealer'>,
  decision: DecisionView,
): HandQuestion {
  const { hands } = boxes.find(({ box }) => box === decision.box)!;
  const ranksOf = (number: number) =>
    (hands.find(({ hand }) => hand === number)!.cards as Card[]).map(rankNumber);
  // A split that is to be followed has been made already. Its other card is in the box's newest hand.
  const parted = decision.kind === 'follow_split';
  const handsBefore = hands.length - (parted ? 1 : 0);
  return {
    cards: [...ranksOf(decision.hand), ...(parted ? ranksOf(hands.length) : [])],
    upcard: rankNumber(dealer.cards[0]!),
    afterSplit: handsBefore > 1,
    hands: handsBefore,
  };
}

async function valuesOf(
  kind: DecisionKind,
  question: HandQuestion,
  rules: Rules,
  valueHand: ValueHand,
): Promise<Hint['expectedValues']> {
  const natural = chanceOfNatural(question, rules);
  // For half the bet, which is the most.
  if (kind === 'insurance')
    return { insure: toTwelvePlaces((natural * (insurance.lines.natural.pays + 1) - 1) / 2), decline: 0 };
  const { expectedValues, earlySurrender } = await valueHand(question, rules);
  if (kind === 'play') return expectedValues;
  if (kind === 'early_surrender') return earlySurrender!.expectedValues;
  // Declining halves what rides on the cards, but not the one bet that a natural may still take.
  const follow = expectedValues[kind === 'follow_double' ? 'double' : 'split']!;
  const originalBet = rules.holeCard === 'none' && !naturalTakesAllBets(rules) ? natural : 0;
  return { follow, decline: toTwelvePlaces((follow - originalBet) / 2) };
}

function countOf(points: number, { cards, upcard }: HandQuestion): number {
  return [...cards, upcard].filter((rank) => pointsOfRank(rank) === points).length;
}

function chanceOfNatural(question: HandQuestion, { decks }: Rules): number {
  const upcard = pointsOfRank(question.upcard);
  if (upcard !== ACE && upcard !== TEN) return 0;
  const shoe = freshShoe(decks);
  const holeCard = ACE + TEN - upcard;
  return (shoe[holeCard]! - countOf(holeCard, question)) / (sizeOf(shoe) - question.cards.length - 1);
}

/** A sandbox can be stacked with more cards of a rank than its shoe holds. */
function withEnoughDecks(rules: Rules, question: HandQuestion): Rules {
  const pack = freshShoe(1);
  const needed = POINTS.map((card) => Math.ceil(countOf(card, question) / pack[card]!));
  const decks = Math.max(...needed);
  return decks > rules.decks ? { ...rules, decks } : rules;
}
