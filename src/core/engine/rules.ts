import { choice, flag, orNull, since, whole, type ObjectOf, type Shape, type ValueOf } from '../shapes';

function rule<Of extends Shape>(shape: Of, byDefault: ValueOf<Of>, about: string) {
  return { ...shape, default: byDefault, about };
}

/**
 * Every rule, with its default. The stored form follows this order. Add a rule at the end, as
 * `since(version, rule(…))`, with a default that is the game as it was before.
 */
export const RULES = {
  decks: rule(whole(1, 8), 6, 'Packs of 52 in the shoe.'),
  dealing: rule(
    choice(['machine', 'shoe', 'handheld']),
    'machine',
    '`machine` shuffles for every round; `shoe` and `handheld` (1 or 2 decks) deal on to the cut card.',
  ),
  penetration: rule(
    whole(25, 85),
    75,
    'The percentage of the cards before the cut card. Unused with `machine`.',
  ),
  burn: rule(
    choice(['discard', 'bottom']),
    'discard',
    "Whether a shoe's first card is discarded or goes to the bottom.",
  ),
  playerCards: rule(
    choice(['face_up', 'face_down']),
    'face_up',
    "Whether other players see a box's first two cards.",
  ),
  holeCard: rule(
    choice(['peek', 'none']),
    'peek',
    '`peek`: the dealer takes a hole card and checks it. `none`: the second card comes last.',
  ),
  dealerBlackjackTakes: rule(
    choice(['all_bets', 'original_bets']),
    'all_bets',
    'With no hole card: whether a dealer natural takes doubles and splits too.',
  ),
  dealerHitsSoft17: rule(flag, false, 'Whether the dealer draws on a soft 17.'),
  blackjackPays: rule(
    choice(['3:2', '7:5', '6:5', '1:1'], { 2: ['2:1'] }),
    '3:2',
    'The odds paid on a natural.',
  ),
  insurance: rule(choice(['any', 'natural_only', 'none']), 'any', 'Which hands are offered insurance.'),
  doubleOn: rule(
    choice(['any', '9-11', '10-11', 'none']),
    'any',
    'The two-card totals that may double. The ranges mean hard totals.',
  ),
  doubleAfterSplit: rule(flag, false, 'Whether a split hand may double.'),
  maxHands: rule(whole(1, 4), 4, 'The most hands that splitting may make in a box.'),
  resplitAces: rule(flag, false, 'Whether split aces may be split again.'),
  hitSplitAces: rule(flag, false, 'Whether split aces may draw more than one card.'),
  surrender: rule(
    choice(['none', 'late'], { 2: ['early', 'early_except_ace'] }),
    'none',
    '`late`: half the bet may be given up, unless the dealer has a natural. `early`: even then. `early_except_ace`: early, but never against an ace.',
  ),
  boxes: rule(whole(1, 7), 7, 'Betting boxes on the table.'),
  maxBoxesPerPlayer: rule(whole(1, 7), 3, 'The most boxes in which one player bets.'),
  maxBetsPerBox: rule(whole(1, 3), 1, 'Above 1, players may bet behind.'),
  charlie: since(
    2,
    rule(
      orNull(whole(5, 7)),
      null,
      'A hand that reaches so many cards wins, unless the dealer has a natural.',
    ),
  ),
  doubleForLess: since(2, rule(flag, false, 'Whether a double may add less than the bet.')),
  splitBy: since(
    2,
    rule(
      choice(['value', 'rank']),
      'value',
      'What two cards must share to be split. By `rank`, K and T are no pair.',
    ),
  ),
};

/** Rules as they are signed and stored: a later version's rule is absent while it has its default. */
export type SignedRules = ObjectOf<typeof RULES>;
export type Rules = Required<SignedRules>;

export const RULE_NAMES = Object.keys(RULES) as (keyof Rules)[];

export const DEFAULT_RULES = Object.fromEntries(
  RULE_NAMES.map((name) => [name, RULES[name].default]),
) as Readonly<Rules>;

export function withDefaults(rules: SignedRules): Rules {
  return { ...DEFAULT_RULES, ...rules };
}

export const BLACKJACK_ODDS: Record<Rules['blackjackPays'], { win: number; per: number }> = {
  '3:2': { win: 3, per: 2 },
  '7:5': { win: 7, per: 5 },
  '6:5': { win: 6, per: 5 },
  '1:1': { win: 1, per: 1 },
  '2:1': { win: 2, per: 1 },
};

/** Whether a hand may be given up against an upcard of so many points, with an ace as 1. */
export function maySurrenderAgainst(upcard: number, { surrender }: Rules): boolean {
  return surrender !== 'none' && (surrender !== 'early_except_ace' || upcard !== 1);
}

/** Whether a surrender keeps half the bet even against a natural. */
export function surrendersEarly({ surrender }: Rules): boolean {
  return surrender === 'early' || surrender === 'early_except_ace';
}

/** The smallest bet step with which half a bet and a natural's payout are both whole. */
export function smallestBetStep(rules: Rules): number {
  return BLACKJACK_ODDS[rules.blackjackPays].per === 5 ? 10 : 2;
}

/** The most sessions at a shared table. */
export function capacityOf(rules: Rules): number {
  return rules.boxes * rules.maxBetsPerBox;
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
  for (const rule of RULE_NAMES)
    expect(rule, RULES[rule].fits(given[rule], Infinity), `must be ${RULES[rule].expected}`);
  if (given.dealing === 'handheld') {
    expect(
      'decks',
      Number(given.decks) <= 2,
      'must be 1 or 2 with handheld dealing; lower it, or deal from a shoe',
    );
  }
  return faults;
}
