import { RULE_LABELS } from '../../shared/rule-labels';

export const AMOUNT_LABELS = { minBet: 'Minimum bet', maxBet: 'Maximum bet', betStep: 'Bet step' } as const;
export const SIDE_LIMIT_LABELS = { minBet: 'Minimum', maxBet: 'Maximum' } as const;
export const TIMER_LABELS = {
  bettingSeconds: 'Seconds to bet',
  decisionSeconds: 'Seconds to decide',
  minRoundSeconds: 'Least seconds a round',
} as const;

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
