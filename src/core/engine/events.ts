import type { Card } from './cards';
import type { Rules } from './rules';

/** Raised when the same commands would give other events. Old rounds replay under their own version. */
export const ENGINE_VERSION = 1;

export const ACTIONS = [
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
  'insure',
  'follow',
  'decline',
] as const;
export const DECISION_KINDS = ['play', 'insurance', 'follow_double', 'follow_split'] as const;
export const HAND_STATUSES = ['playing', 'stood', 'bust', 'blackjack', 'surrendered'] as const;
export const OUTCOMES = [
  'win',
  'blackjack',
  'push',
  'refunded',
  'void',
  'surrender',
  'lose',
  'bust',
] as const;
export const SEATINGS = ['private', 'shared'] as const;
export const STAKE_REASONS = ['double', 'split', 'insurance'] as const;
export const VOID_CAUSES = ['admin', 'no_bets', 'recovered'] as const;

export type Action = (typeof ACTIONS)[number];
export type DecisionKind = (typeof DECISION_KINDS)[number];
export type HandStatus = (typeof HAND_STATUSES)[number];
export type Outcome = (typeof OUTCOMES)[number];
export type Seating = (typeof SEATINGS)[number];
export type StakeReason = (typeof STAKE_REASONS)[number];
export type VoidCause = (typeof VOID_CAUSES)[number];

/** What a round keeps from its table, whatever changes there later. */
export interface RoundTerms {
  rules: Rules;
  minBet: number;
  maxBet: number;
  betStep: number;
  seating: Seating;
  decisionSeconds: number;
  bettingDeadline: string | null;
}

interface StakeMoved {
  betId: string;
  sessionId: string;
  box: number;
  behind: boolean;
  amount: number;
}

interface FactFields {
  round_opened: RoundTerms & { engineVersion: number };
  /** `request` numbers the round's bet requests; the bets of one request share its seed and cut. */
  bet_placed: StakeMoved & { request: number; clientSeed: string | null; cut: number | null };
  bet_withdrawn: StakeMoved;
  stake_added: StakeMoved & { reason: StakeReason; hand: number | null };
  /** `firstPosition` is the shoe's first unused position, be it burned or dealt. */
  deal_started: { shoeId: string; firstPosition: number };
  card_burned: { shoePosition: number };
  card_dealt: {
    to: 'dealer' | 'box';
    box: number | null;
    hand: number | null;
    shoePosition: number;
    card: Card | null;
  };
  card_revealed: { shoePosition: number; card: Card };
  decision_opened: {
    decisionId: string;
    betId: string;
    kind: DecisionKind;
    box: number;
    hand: number;
    deadline: string;
  };
  action_taken: {
    decisionId: string;
    betId: string;
    action: Action;
    amount: number | null;
    timedOut: boolean;
  };
  hand_split: { box: number; fromHand: number; toHand: number; shoePosition: number };
  hand_closed: { box: number; hand: number; status: Exclude<HandStatus, 'playing'> };
  dealer_peeked: { blackjack: boolean };
  insurance_settled: { betId: string; outcome: 'win' | 'lose' | 'void'; returned: number };
  hand_settled: { betId: string; hand: number; outcome: Outcome; returned: number };
  round_settled: object;
  round_voided: { cause: VoidCause };
}

export type EventType = keyof FactFields;

/** What happened, in words that are the same for every viewer: no fact holds a hidden card. */
export type Fact<Type extends EventType = EventType> = { [T in Type]: { type: T } & FactFields[T] }[Type];

/** A fact with its place in a round's log. */
export type RoundEvent<Type extends EventType = EventType> = Fact<Type> & {
  roundId: string;
  seq: number;
  at: string;
};

export function stamp(facts: readonly Fact[], roundId: string, firstSeq: number, at: string): RoundEvent[] {
  return facts.map((fact, index) => ({ roundId, seq: firstSeq + index, at, ...fact }));
}
