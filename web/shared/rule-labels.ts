import type { Rules } from 'pitboss/client';

/** In the order of the admin's form. A new rule does not compile until it is named here. */
export const RULE_LABELS: Record<keyof Rules, string> = {
  decks: 'Decks',
  dealing: 'Dealing',
  penetration: 'Penetration (%)',
  burn: 'Burned card',
  playerCards: "Players' cards",
  holeCard: 'Hole card',
  dealerBlackjackTakes: 'Dealer blackjack takes',
  blackjackPays: 'Blackjack pays',
  insurance: 'Insurance',
  doubleOn: 'Double on',
  surrender: 'Surrender',
  maxHands: 'Hands after splits',
  splitBy: 'Split by',
  charlie: 'Cards for a Charlie',
  boxes: 'Boxes',
  maxBoxesPerPlayer: 'Boxes per player',
  maxBetsPerBox: 'Bets per box',
  dealerHitsSoft17: 'Dealer hits soft 17',
  doubleAfterSplit: 'Double after split',
  doubleForLess: 'Double for less',
  resplitAces: 'Resplit aces',
  hitSplitAces: 'Hit split aces',
};

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = String(value).replaceAll('_', ' ');
  return value === null ? 'none' : text;
}
