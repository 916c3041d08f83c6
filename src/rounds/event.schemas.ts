import { PACK } from '../core/engine/cards';
import {
  ACTIONS,
  DECISION_KINDS,
  OUTCOMES,
  SEATINGS,
  STAKE_REASONS,
  VOID_CAUSES,
  type EventType,
  type Fact,
} from '../core/engine/events';
import { shape, type Schema } from '../platform/openapi/shown';

const refTo = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

export const CARD: Schema = { type: 'string', pattern: '^[A2-9TJQK][SHDC]$', example: PACK[7] };
export const EVENT = refTo('RoundEvent');
export const ACTION_EVENT = refTo('ActionTakenEvent');
export const DECISION_ID = shape.text('rnd_3rKx9QaV7mT2cLw8d-9');

const box = shape.whole(1);
const hand = shape.whole(1);
const betId = shape.id('bet');
const shoePosition = shape.whole(3);
const returned = shape.money(2000);
const stake = {
  betId,
  sessionId: shape.id('ses'),
  box,
  behind: shape.flag(false),
  amount: shape.money(1000),
};

/** Typed against the engine's facts, so that a field cannot be added to one and not the other. */
const EVENTS: {
  [Type in EventType]: [about: string, fields: Record<Exclude<keyof Fact<Type>, 'type'>, Schema>];
} = {
  round_opened: [
    'The terms that the round keeps to its end.',
    {
      rules: refTo('Rules'),
      minBet: shape.money(500),
      maxBet: shape.money(50000),
      betStep: shape.money(100),
      seating: shape.choice(SEATINGS),
      decisionSeconds: shape.whole(30),
      bettingDeadline: shape.orNull(shape.time()),
      engineVersion: shape.whole(1),
    },
  ],
  bet_placed: [
    'A bet, with the seed and cut of the request that it came in.',
    {
      ...stake,
      request: shape.whole(1),
      clientSeed: shape.orNull(shape.text('k3v9-lucky')),
      cut: shape.orNull(shape.whole(50)),
    },
  ],
  bet_withdrawn: ['A bet was taken back before the deal.', stake],
  stake_added: [
    'A double, a split or insurance, which is on no `hand`.',
    { ...stake, reason: shape.choice(STAKE_REASONS), hand: shape.orNull(hand) },
  ],
  deal_started: [
    "Betting is over. `firstPosition` is the shoe's first unused one.",
    { shoeId: shape.id('sho'), firstPosition: shape.whole(0) },
  ],
  card_burned: ["A new shoe's first card is set aside unseen.", { shoePosition }],
  card_dealt: [
    '`card` is null when it is dealt face down.',
    {
      to: shape.choice(['box', 'dealer']),
      box: shape.orNull(box),
      hand: shape.orNull(hand),
      shoePosition,
      card: shape.orNull(CARD),
    },
  ],
  card_revealed: ['A face-down card is turned over.', { shoePosition, card: CARD }],
  decision_opened: [
    'A bet is asked.',
    { decisionId: DECISION_ID, betId, kind: shape.choice(DECISION_KINDS), box, hand, deadline: shape.time() },
  ],
  action_taken: [
    'A decision is answered: by the table, if it timed out.',
    {
      decisionId: DECISION_ID,
      betId,
      action: shape.choice(ACTIONS),
      amount: shape.orNull(shape.money(500)),
      timedOut: shape.flag(false),
    },
  ],
  hand_split: [
    'The card at `shoePosition` starts a new hand.',
    { box, fromHand: hand, toHand: shape.whole(2), shoePosition },
  ],
  hand_closed: [
    'A hand takes no more cards.',
    { box, hand, status: shape.choice(['stood', 'bust', 'blackjack', 'surrendered']) },
  ],
  dealer_peeked: ['The dealer has checked the hole card.', { blackjack: shape.flag(false) }],
  insurance_settled: [
    "A bet's insurance is paid, lost or returned.",
    { betId, outcome: shape.choice(['win', 'lose', 'void']), returned },
  ],
  hand_settled: [
    "A bet's stake on a hand is settled.",
    { betId, hand, outcome: shape.choice(OUTCOMES), returned },
  ],
  round_settled: ['The round is over.', {}],
  round_voided: [
    'The round ended unplayed, and its open stakes were returned.',
    { cause: shape.choice(VOID_CAUSES) },
  ],
};

const nameOf = (type: string) =>
  `${type.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Event`;

function schemaOf(type: string, description: string, fields: Record<string, Schema>): Schema {
  const properties = {
    roundId: shape.id('rnd'),
    seq: shape.whole(1),
    at: shape.time(),
    type: shape.choice([type]),
    ...fields,
  };
  return { type: 'object', description, properties, required: Object.keys(properties) };
}

const types = Object.keys(EVENTS);

export const EVENT_SCHEMAS: Record<string, Schema> = {
  ...Object.fromEntries(
    Object.entries(EVENTS).map(([type, [about, fields]]) => [nameOf(type), schemaOf(type, about, fields)]),
  ),
  RoundEvent: {
    description: "An entry in a round's log; the same for every viewer. Skip a `type` that you do not know.",
    oneOf: types.map((type) => refTo(nameOf(type))),
    discriminator: {
      propertyName: 'type',
      mapping: Object.fromEntries(types.map((type) => [type, refTo(nameOf(type)).$ref])),
    },
  },
};
