import type { Rules } from 'pitboss/client';

export const AMOUNT_LABELS = { minBet: 'Minimum bet', maxBet: 'Maximum bet', betStep: 'Bet step' } as const;
export const TIMER_LABELS = {
  bettingSeconds: 'Seconds to bet',
  decisionSeconds: 'Seconds to decide',
  minRoundSeconds: 'Least seconds a round',
} as const;

/** In the order of the form. A new rule does not compile until it is named here. */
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

/** The form's label for each field of the API. */
export const LABELS = {
  name: 'Name',
  status: 'Status',
  currency: 'Currency',
  seating: 'Seating',
  funding: 'Stakes come from',
  preset: 'Preset',
  ...AMOUNT_LABELS,
  ...TIMER_LABELS,
  ...RULE_LABELS,
};

export const FUNDING_WORDS = { pitboss: "Pitboss's wallet", operator: "operator's wallet" };

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = String(value).replaceAll('_', ' ');
  return value === null ? 'none' : text;
}
