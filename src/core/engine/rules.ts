export const RULE_CHOICES = {
  dealing: ['machine', 'shoe', 'handheld'],
  burn: ['discard', 'bottom'],
  playerCards: ['face_up', 'face_down'],
  holeCard: ['peek', 'none'],
  dealerBlackjackTakes: ['all_bets', 'original_bets'],
  blackjackPays: ['3:2', '7:5', '6:5', '1:1'],
  insurance: ['any', 'natural_only', 'none'],
  doubleOn: ['any', '9-11', '10-11', 'none'],
  surrender: ['none', 'late'],
} as const;

export const RULE_RANGES = {
  decks: { min: 1, max: 8 },
  penetration: { min: 25, max: 85 },
  maxHands: { min: 1, max: 4 },
  boxes: { min: 1, max: 7 },
  maxBoxesPerPlayer: { min: 1, max: 7 },
  maxBetsPerBox: { min: 1, max: 3 },
} as const;

export const RULE_SWITCHES = ['dealerHitsSoft17', 'doubleAfterSplit', 'resplitAces', 'hitSplitAces'] as const;

type Choices = { -readonly [Name in keyof typeof RULE_CHOICES]: (typeof RULE_CHOICES)[Name][number] };

export type Rules = Choices &
  Record<keyof typeof RULE_RANGES, number> &
  Record<(typeof RULE_SWITCHES)[number], boolean>;

export const DEFAULT_RULES: Readonly<Rules> = {
  decks: 6,
  dealing: 'machine',
  penetration: 75,
  burn: 'discard',
  playerCards: 'face_up',
  holeCard: 'peek',
  dealerBlackjackTakes: 'all_bets',
  dealerHitsSoft17: false,
  blackjackPays: '3:2',
  insurance: 'any',
  doubleOn: 'any',
  doubleAfterSplit: false,
  maxHands: 4,
  resplitAces: false,
  hitSplitAces: false,
  surrender: 'none',
  boxes: 7,
  maxBoxesPerPlayer: 3,
  maxBetsPerBox: 1,
};

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

export const BLACKJACK_ODDS: Record<Rules['blackjackPays'], { win: number; per: number }> = {
  '3:2': { win: 3, per: 2 },
  '7:5': { win: 7, per: 5 },
  '6:5': { win: 6, per: 5 },
  '1:1': { win: 1, per: 1 },
};

/** The smallest bet step with which half a bet and a natural's payout are both whole. */
export function smallestBetStep(rules: Rules): number {
  return BLACKJACK_ODDS[rules.blackjackPays].per === 5 ? 10 : 2;
}

export function sameRules(a: Rules, b: Rules): boolean {
  return a === b || RULE_NAMES.every((name) => a[name] === b[name]);
}

export interface RuleFault {
  rule: string;
  detail: string;
}

/** Everything that is wrong with a whole set of rules that came from outside. */
export function ruleFaults(rules: object): RuleFault[] {
  const given = rules as Record<string, unknown>;
  const faults: RuleFault[] = [];
  const expect = (rule: string, holds: boolean, requirement: string) => {
    if (!holds) faults.push({ rule, detail: `${rule} ${requirement}.` });
  };
  for (const rule of Object.keys(given)) {
    expect(rule, Object.hasOwn(DEFAULT_RULES, rule), `is not a rule; use ${RULE_NAMES.join(', ')}`);
  }
  for (const [rule, choices] of Object.entries<readonly unknown[]>(RULE_CHOICES)) {
    expect(rule, choices.includes(given[rule]), `must be one of ${choices.join(', ')}`);
  }
  for (const [rule, { min, max }] of Object.entries(RULE_RANGES)) {
    const value = given[rule];
    const holds = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
    expect(rule, holds, `must be a whole number from ${min} to ${max}`);
  }
  for (const rule of RULE_SWITCHES) expect(rule, typeof given[rule] === 'boolean', 'must be true or false');
  if (given.dealing === 'handheld') {
    expect(
      'decks',
      Number(given.decks) <= 2,
      'must be 1 or 2 with handheld dealing; lower it, or deal from a shoe',
    );
  }
  return faults;
}
