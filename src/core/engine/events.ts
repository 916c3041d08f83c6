import {
  amount,
  choice,
  flag,
  id,
  object,
  orNull,
  refTo,
  shape,
  since,
  sum,
  text,
  time,
  whole,
} from '../shapes';
import type { Defined, Definition, ObjectOf, ValueOf } from '../shapes';
import { isCard, type Card } from './cards';
import { RULES, type Rules } from './rules';
import { sideBetOffers } from './side-bets/offers';
import { sideBetKind, sideBetLine, sideStakes } from './side-bets/registry';

const action = choice(['hit', 'stand', 'double', 'split', 'surrender', 'insure', 'follow', 'decline']);
const decisionKind = choice(['play', 'insurance', 'follow_double', 'follow_split'], {
  2: ['early_surrender'],
});
const closedStatus = choice(['stood', 'bust', 'blackjack', 'surrendered']);
const outcome = choice(['win', 'blackjack', 'push', 'refunded', 'void', 'surrender', 'lose', 'bust']);
const seating = choice(['private', 'shared']);
const stakeReason = choice(['double', 'split', 'insurance']);
const wagerOutcome = choice(['win', 'lose', 'void']);
const voidCause = choice(['admin', 'no_bets', 'recovered']);

export const ACTIONS = action.values;
export const DECISION_KINDS = decisionKind.values;
export const HAND_STATUSES = ['playing', ...closedStatus.values] as const;
export const OUTCOMES = outcome.values;
export const ADDED_STAKE_REASONS = stakeReason.values;
export const SEATINGS = seating.values;

export type Action = ValueOf<typeof action>;
export type DecisionKind = ValueOf<typeof decisionKind>;
export type HandStatus = (typeof HAND_STATUSES)[number];
export type Outcome = ValueOf<typeof outcome>;
export type Seating = ValueOf<typeof seating>;
export type StakeReason = ValueOf<typeof stakeReason>;
export type VoidCause = ValueOf<typeof voidCause>;

export const CLIENT_SEED_PATTERN = /^[\x20-\x7e]{1,64}$/;
export const CUT_RANGE = { min: 10, max: 90 } as const;

export const card = shape<Card>(
  'a card',
  { type: 'string', pattern: '^[A2-9TJQK][SHDC]$', example: '8S' },
  isCard,
);
export const clientSeed = text(CLIENT_SEED_PATTERN, 'k3v9-lucky');
export const cut = orNull(whole(CUT_RANGE.min, CUT_RANGE.max, 50));
export const decisionId = id('rnd', '-9');
/** Past any real shoe, and near enough that shuffling up to it takes no time. */
export const position = (example: number) => whole(0, 5000, example);
export const seconds = (example: number) => whole(1, 1e9, example);

const box = whole(1);
const hand = whole(1);
const betId = id('bet');
const shoePosition = position(3);
const returned = sum(2000);
const STAKE = { betId, sessionId: id('ses'), box, behind: flag, amount: amount(1000) };
const sideBets = since(2, { ...sideStakes, default: {} });

/** What a round keeps from its table, whatever changes there later. */
export const TERMS = {
  rules: object(RULES, refTo('Rules')),
  minBet: amount(500),
  maxBet: amount(50000),
  betStep: amount(100),
  seating,
  decisionSeconds: seconds(30),
  sideBets: since(2, { ...sideBetOffers, default: [] }),
};

export type RoundTerms = ObjectOf<typeof TERMS> & { rules: Rules; bettingDeadline: string | null };

/**
 * Every event. Its type, stored form, check and OpenAPI schema all come from here, and the stored form and the SQL views
 * follow the order of its fields. Whatever is added, be it a type, a field or a value, names the version that adds it.
 */
export const EVENTS = {
  round_opened: {
    about: 'The terms that the round keeps to its end.',
    fields: { ...TERMS, bettingDeadline: orNull(time), engineVersion: whole(1) },
  },
  bet_placed: {
    about:
      'A bet, with the seed and cut of the request that it came in. Its `sideBets` come on top of `amount`.',
    fields: { ...STAKE, request: whole(1), clientSeed: orNull(clientSeed), cut, sideBets },
  },
  bet_withdrawn: {
    about: 'A bet was taken back before the deal, with its side bets.',
    fields: { ...STAKE, sideBets },
  },
  stake_added: {
    about: 'A double, a split or insurance, which is on no `hand`.',
    fields: { ...STAKE, reason: stakeReason, hand: orNull(hand) },
  },
  deal_started: {
    about: "Betting is over. `firstPosition` is the shoe's first unused one.",
    fields: { shoeId: id('sho'), firstPosition: position(0) },
  },
  card_burned: { about: "A new shoe's first card is set aside unseen.", fields: { shoePosition } },
  card_dealt: {
    about: '`card` is null when it is dealt face down.',
    fields: {
      to: choice(['box', 'dealer']),
      box: orNull(box),
      hand: orNull(hand),
      shoePosition,
      card: orNull(card),
    },
  },
  card_revealed: { about: 'A face-down card is turned over.', fields: { shoePosition, card } },
  decision_opened: {
    about: 'A bet is asked.',
    fields: { decisionId, betId, kind: decisionKind, box, hand, deadline: time },
  },
  action_taken: {
    about: 'A decision is answered: by the table, if it timed out.',
    fields: { decisionId, betId, action, amount: orNull(amount(500)), timedOut: flag },
  },
  hand_split: {
    about: 'The card at `shoePosition` starts a new hand.',
    fields: { box, fromHand: hand, toHand: whole(2), shoePosition },
  },
  hand_closed: { about: 'A hand takes no more cards.', fields: { box, hand, status: closedStatus } },
  dealer_peeked: { about: 'The dealer has checked the hole card.', fields: { blackjack: flag } },
  insurance_settled: {
    about: "A bet's insurance is paid, lost or returned.",
    fields: { betId, outcome: wagerOutcome, returned },
  },
  side_bet_settled: {
    about: 'A side bet is paid, lost or returned. `line` is null unless it has won.',
    since: 2,
    fields: { betId, kind: sideBetKind, outcome: wagerOutcome, line: orNull(sideBetLine), returned },
  },
  hand_settled: { about: "A bet's stake on a hand is settled.", fields: { betId, hand, outcome, returned } },
  round_settled: { about: 'The round is over.', fields: {} },
  round_voided: {
    about: 'The round ended unplayed, and its open stakes were returned.',
    fields: { cause: voidCause },
  },
} satisfies Record<string, Definition>;

export type EventType = keyof typeof EVENTS;

/** What happened, in words that are the same for every viewer: no fact holds a hidden card. */
export type Fact<Type extends EventType = EventType> = Defined<typeof EVENTS, Type>;

export const STAMP = { roundId: id('rnd'), seq: whole(1), at: time };

/** A fact with its place in a round's log. */
export type RoundEvent<Type extends EventType = EventType> = Fact<Type> & ObjectOf<typeof STAMP>;

export function stamp(facts: readonly Fact[], roundId: string, firstSeq: number, at: string): RoundEvent[] {
  return facts.map((fact, index) => ({ roundId, seq: firstSeq + index, at, ...fact }));
}
