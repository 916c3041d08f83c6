import { BLACKJACK_ODDS, type Rules } from '../engine/rules';

/** The house edge in percent, at once and roughly: the sum of each rule's usual effect. */
export function estimateHouseEdgePercent(rules: Rules): number {
  const { win, per } = BLACKJACK_ODDS[rules.blackjackPays];
  const splits = rules.maxHands > 1;
  let edge = 0.66 - 0.7 / rules.decks;
  edge += (1.5 - win / per) * (4.5 + 0.14 / rules.decks);
  edge += { any: 0, '9-11': 0.09, '10-11': 0.19, none: 1.4 }[rules.doubleOn];
  edge += [0.43, 0.04, 0.01][rules.maxHands - 1] ?? 0;
  if (rules.dealerHitsSoft17) edge += 0.2;
  if (rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all_bets') edge += 0.11;
  if (rules.surrender === 'late') edge -= 0.08 - 0.06 / rules.decks;
  if (splits && rules.doubleAfterSplit && rules.doubleOn !== 'none') edge -= 0.14;
  if (splits && rules.hitSplitAces) edge -= 0.18;
  if (rules.maxHands > 2 && rules.resplitAces) edge -= 0.075 - 0.045 / rules.decks;
  return edge;
}
