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
import { schema, type Schema } from '../platform/openapi/response-field';

const refTo = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

export const CARD: Schema = { type: 'string', pattern: '^[A2-9TJQK][SHDC]$', example: PACK[7] };
export const EVENT = refTo('RoundEvent');
export const ACTION_EVENT = refTo('ActionTakenEvent');
export const DECISION_ID = schema.text('rnd_3rKx9QaV7mT2cLw8d-9');

const box = schema.whole(1);
const hand = schema.whole(1);
const betId = schema.id('bet');
const shoePosition = schema.whole(3);
const returned = schema.money(2000);
const stake = {
  betId,
  sessionId: schema.id('ses'),
  box,
  behind: schema.flag(false),
  amount: schema.money(1000),
};

/** Typed against the engine's facts, so that a field cannot be added to one and not the other. */
const EVENTS: {
  [Type in EventType]: [about: string, fields: Record<Exclude<keyof Fact<Type>, 'type'>, Schema>];
} = {
  round_opened: [
    'The terms that the round keeps to its end.',
    {
      rules: refTo('Rules'),
      minBet: schema.money(500),
      maxBet: schema.money(50000),
      betStep: schema.money(100),
      seating: schema.choice(SEATINGS),
      decisionSeconds: schema.whole(30),
      bettingDeadline: schema.orNull(schema.time()),
      engineVersion: schema.whole(1),
    },
  ],
  bet_placed: [
    'A bet, with the seed and cut of the request that it came in.',
    {
      ...stake,
      request: schema.whole(1),
      clientSeed: schema.orNull(schema.text('k3v9-lucky')),
      cut: schema.orNull(schema.whole(50)),
    },
  ],
  bet_withdrawn: ['A bet was taken back before the deal.', stake],
  stake_added: [
    'A double, a split or insurance, which is on no `hand`.',
    { ...stake, reason: schema.choice(STAKE_REASONS), hand: schema.orNull(hand) },
  ],
  deal_started: [
    "Betting is over. `firstPosition` is the shoe's first unused one.",
    { shoeId: schema.id('sho'), firstPosition: schema.whole(0) },
  ],
  card_burned: ["A new shoe's first card is set aside unseen.", { shoePosition }],
  card_dealt: [
    '`card` is null when it is dealt face down.',
    {
      to: schema.choice(['box', 'dealer']),
      box: schema.orNull(box),
      hand: schema.orNull(hand),
      shoePosition,
      card: schema.orNull(CARD),
    },
  ],
  card_revealed: ['A face-down card is turned over.', { shoePosition, card: CARD }],
  decision_opened: [
    'A bet is asked.',
    {
      decisionId: DECISION_ID,
      betId,
      kind: schema.choice(DECISION_KINDS),
      box,
      hand,
      deadline: schema.time(),
    },
  ],
  action_taken: [
    'A decision is answered: by the table, if it timed out.',
    {
      decisionId: DECISION_ID,
      betId,
      action: schema.choice(ACTIONS),
      amount: schema.orNull(schema.money(500)),
      timedOut: schema.flag(false),
    },
  ],
  hand_split: [
    'The card at `shoePosition` starts a new hand.',
    { box, fromHand: hand, toHand: schema.whole(2), shoePosition },
  ],
  hand_closed: [
    'A hand takes no more cards.',
    { box, hand, status: schema.choice(['stood', 'bust', 'blackjack', 'surrendered']) },
  ],
  dealer_peeked: ['The dealer has checked the hole card.', { blackjack: schema.flag(false) }],
  insurance_settled: [
    "A bet's insurance is paid, lost or returned.",
    { betId, outcome: schema.choice(['win', 'lose', 'void']), returned },
  ],
  hand_settled: [
    "A bet's stake on a hand is settled.",
    { betId, hand, outcome: schema.choice(OUTCOMES), returned },
  ],
  round_settled: ['The round is over.', {}],
  round_voided: [
    'The round ended unplayed, and its open stakes were returned.',
    { cause: schema.choice(VOID_CAUSES) },
  ],
};

const nameOf = (type: string) =>
  `${type.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Event`;

function schemaOf(type: string, description: string, fields: Record<string, Schema>): Schema {
  const properties = {
    roundId: schema.id('rnd'),
    seq: schema.whole(1),
    at: schema.time(),
    type: schema.choice([type]),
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
