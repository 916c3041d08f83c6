import { DEFAULT_RULES, type Rules } from '../engine/rules';
import { chartOf, type Chart, type Opening } from './chart';
import { HandValues, naturalTakesAllBets } from './hand-values';
import { freshShoe, holdingOf, HOLDINGS, NO_CARDS, POINTS, sizeOf, type Holding } from './holdings';
import { bestPlay, playValues, type PlayValues } from './plays';
import { emptyStrategy, learn, type Strategy } from './strategy';

/** In bets. Resplitting pays only where splitting does, but for the few cards by which their shoes differ. */
const HOPELESS_SPLIT = 0.03;

export interface Analysis {
  /** Per initial bet, from a fresh shoe, with the best play and no counting. */
  houseEdgePercent: number;
  chart: Chart;
  strategy: Strategy;
}

/** Weighs every way in which one box's round can go. Insurance is left out: from a fresh shoe it never pays. */
export function analyse(rules: Rules): Analysis {
  const strategy = emptyStrategy();
  const openings: Opening[] = [];
  const shoe = freshShoe(rules.decks);
  for (const upcard of POINTS) {
    const values = HandValues.against(upcard, rules);
    for (const opening of openingsAgainst(upcard, shoe[upcard]! / sizeOf(shoe), values, rules)) {
      openings.push(opening);
      learn(strategy, opening.hand, upcard, opening.values);
    }
    for (const hand of HOLDINGS) {
      if (hand.size > 2 && values.mayDraw(hand) && values.canBeDealt(hand))
        learn(strategy, hand, upcard, playValues(hand, values, rules));
    }
  }
  const expectedWin = openings.reduce(
    (sum, { chance, values }) => sum + chance * values[bestPlay(values)]!,
    0,
  );
  return { houseEdgePercent: -100 * expectedWin, chart: chartOf(openings, rules), strategy };
}

function openingsAgainst(
  upcard: number,
  chanceOfUpcard: number,
  values: HandValues,
  rules: Rules,
): Opening[] {
  return POINTS.flatMap((high) =>
    POINTS.slice(0, high).map((low): Opening => {
      const hand = holdingOf(high, low);
      const inOneOrder = values.chanceOf(high, NO_CARDS) * values.chanceOf(low, holdingOf(high));
      const chance = chanceOfUpcard * inOneOrder * (low === high ? 1 : 2);
      return { cards: [high, low], hand, upcard, chance, values: openingValues(hand, values, rules) };
    }),
  );
}

/** Resplits are most of the work, and cannot rescue a pair that is clearly better not split at all. */
function openingValues(hand: Holding, values: HandValues, rules: Rules): PlayValues {
  const splitOnce = playValues(hand, values, { ...rules, maxHands: Math.min(rules.maxHands, 2) });
  const shortfall = splitOnce[bestPlay(splitOnce)]! - (splitOnce.split ?? -Infinity);
  return shortfall > HOPELESS_SPLIT ? splitOnce : playValues(hand, values, rules);
}

/**
 * The default rules but for those that move the edge. Tables that differ in dealing, insurance or seating share them.
 * So do those that differ in `doubleForLess` or `splitBy`: the best play doubles in full or not at all, and splits no tens.
 */
export function rulesThatMatter(rules: Rules): Rules {
  return {
    ...DEFAULT_RULES,
    decks: rules.decks,
    holeCard: naturalTakesAllBets(rules) ? 'none' : 'peek',
    dealerHitsSoft17: rules.dealerHitsSoft17,
    blackjackPays: rules.blackjackPays,
    doubleOn: rules.doubleOn,
    doubleAfterSplit: rules.doubleAfterSplit,
    maxHands: rules.maxHands,
    resplitAces: rules.resplitAces,
    hitSplitAces: rules.hitSplitAces,
    surrender: rules.surrender,
    charlie: rules.charlie,
  };
}

/** Equal for rules that have the same analysis. */
export function analysisKey(rules: Rules): string {
  return Object.values(rulesThatMatter(rules)).join();
}
