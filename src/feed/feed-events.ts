import {
  playerStatus,
  RECORDS,
  signedAmount,
  TABLE_SETTINGS,
  tableFunding,
  transferKind,
  type LogRecord,
  type RecordType,
} from '../core/fairness/records';
import { amount, choice, id, listOf, object, orNull, sum, text, time, whole } from '../core/shapes';
import type { Definition, Fields, ValueOf } from '../core/shapes';
import { unionSchemas } from '../platform/openapi/union-schemas';

export const FEED_TYPES = [
  'round.finished',
  'transfer.created',
  'session.opened',
  'table.changed',
  'player.changed',
  'adjustment.created',
] as const;
export type FeedType = (typeof FEED_TYPES)[number];

/**
 * The event that tells of each record, or null for none. A new type of record needs a line here: one about a
 * player, with a `playerId`, is `player.changed`.
 */
export const TOLD_AS = {
  session_opened: 'session.opened',
  shoe_committed: null,
  round_finished: 'round.finished',
  shoe_retired: null,
  round_voided: null,
  transfer: 'transfer.created',
  table_changed: 'table.changed',
  key_changed: null,
  player_changed: 'player.changed',
  limit_changed: 'player.changed',
  player_excluded: 'player.changed',
  player_erased: 'player.changed',
  adjustment: 'adjustment.created',
  signing_key_rotated: null,
} as const satisfies Record<RecordType, FeedType | null>;

type ToldAs<Type extends FeedType> = {
  [Name in RecordType]: (typeof TOLD_AS)[Name] extends Type ? Name : never;
}[RecordType];

/** The records behind one type of event. */
export type RecordBehind<Type extends FeedType> = LogRecord<ToldAs<Type>>;

export function recordTypesBehind<Type extends FeedType>(types: readonly Type[]): ToldAs<Type>[] {
  const isBehind = (name: RecordType): name is ToldAs<Type> => types.some((type) => type === TOLD_AS[name]);
  return (Object.keys(RECORDS) as RecordType[]).filter(isBehind);
}

const { currency, status, minBet, maxBet } = TABLE_SETTINGS;
const tableId = id('tbl');
const PLAYER = { playerId: id('ply'), externalId: text(/./s, 'user-4711') };
const BET = { betId: id('bet'), ...PLAYER, sessionId: id('ses'), staked: sum(1000), returned: sum(2000) };

const event = <Data extends Fields>(about: string, data: Data) => ({ about, fields: { data: object(data) } });

/** Every event of the feed. Its type and its OpenAPI schema come from here. */
const FEED_EVENTS = {
  'round.finished': event('A round is settled or void. Bets that were taken back are left out.', {
    roundId: id('rnd'),
    tableId,
    currency,
    funding: tableFunding,
    status: choice(['settled', 'void']),
    bets: listOf(object(BET)),
  }),
  'transfer.created': event("Money went into a player's Pitboss wallet, or out of it.", {
    transferId: id('trf'),
    ...PLAYER,
    type: transferKind,
    currency,
    amount: amount(10000),
    reference: text(/./s, 'payment-7731'),
    balance: sum(10000),
  }),
  'session.opened': event('A player sat down at a table.', { sessionId: id('ses'), ...PLAYER, tableId }),
  'table.changed': event('A table was made, as version 1, or changed.', {
    tableId,
    version: whole(1),
    status,
    currency,
    minBet,
    maxBet,
  }),
  'player.changed': event(
    '`cause` is the type of the signed record. `status` is the one that a block or unblock set, and else the present one.',
    {
      ...PLAYER,
      cause: choice(recordTypesBehind(['player.changed'])),
      status: playerStatus,
    },
  ),
  'adjustment.created': event(
    "An admin corrected a player's Pitboss wallet. `amount` is signed, from the player's side.",
    {
      adjustmentId: id('adj'),
      ...PLAYER,
      currency,
      amount: signedAmount,
      reference: text(/./s, 'ticket-4471'),
      roundId: orNull(id('rnd')),
      balance: sum(11500),
    },
  ),
} satisfies Record<FeedType, Definition>;

export type FeedData<Type extends FeedType> = ValueOf<(typeof FEED_EVENTS)[Type]['fields']['data']>;

export interface FeedEvent {
  id: string;
  type: FeedType;
  at: string;
  data: FeedData<FeedType>;
}

export const EXAMPLE_ID = 'evt_000000000042_9f2c41d07be35a688c10f4a9';
const common = { id: text(/^evt_\w+$/, EXAMPLE_ID), at: time };
const TEST_EVENT = event('Sent only by `POST /v1/webhooks/{id}/test`.', { webhookId: id('whk') });

export const FEED_SCHEMAS = {
  ...unionSchemas(FEED_EVENTS, {
    name: 'FeedEvent',
    suffix: 'FeedEvent',
    common,
    description: 'Something that happened. Pass over a `type` that you do not know.',
  }),
  ...unionSchemas(
    { ...FEED_EVENTS, 'webhook.test': TEST_EVENT },
    { name: 'WebhookEvent', suffix: 'FeedEvent', common, description: 'An event of the feed, or a test.' },
  ),
};
