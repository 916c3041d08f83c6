import type { RoundTerms } from './events';
import { BLACKJACK_ODDS, capacityOf } from './rules';
import { mostWinOf } from './side-bets/offers';

/**
 * The most that one round can cost the house: every bet is the greatest, wins all that its hands can, and hits the best
 * line of each side bet. Those lines may not all come together, so with side bets the true worst case can be lower.
 */
export function maxLiabilityOf(terms: Pick<RoundTerms, 'rules' | 'maxBet' | 'seating' | 'sideBets'>): number {
  const { rules, maxBet, seating, sideBets = [] } = terms;
  const bets = seating === 'shared' ? capacityOf(rules) : Math.min(rules.boxes, rules.maxBoxesPerPlayer);
  const stakesOnHand = rules.doubleOn === 'none' ? 1 : 2;
  const stakesAfterSplits = rules.maxHands * (rules.doubleAfterSplit ? stakesOnHand : 1);
  const { win, per } = BLACKJACK_ODDS[rules.blackjackPays];
  // Insurance wins one bet at most, and only when no hand wins.
  const onHands = Math.max((maxBet / per) * win, maxBet * stakesOnHand, maxBet * stakesAfterSplits);
  return bets * sideBets.reduce((sum, offer) => sum + mostWinOf(offer), onHands);
}
