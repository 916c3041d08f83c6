import { card, clientSeed, cut, position, seconds, TERMS, type RoundEvent } from '../engine/events';
import { retiredReason } from '../engine/retirement';
import { RULES } from '../engine/rules';
import {
  amount,
  choice,
  flag,
  hex32,
  id,
  isObject,
  listOf,
  MOST_AMOUNT,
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
import { canonicalJson } from './canonical-json';
import type { Cryptography } from './cryptography';

export const tableMode = choice(['live', 'sandbox']);
export const tableStatus = choice(['open', 'closed']);
export const tableFunding = choice(['pitboss', 'operator']);
export const playerStatus = choice(['active', 'blocked']);
export const keyRole = choice(['admin', 'operator', 'auditor'], { 2: ['publishable'] });
export const limitKind = choice(['loss', 'stake', 'deposit']);
export const limitPeriod = choice(['day', 'week', 'month']);
export const limitStatus = choice(['in_force', 'waiting']);
export const setter = choice(['player', 'operator']);
export const transferKind = choice(['deposit', 'withdrawal']);
export const signature = text(/^[0-9a-f]{128}$/, '5be1c07a'.repeat(16));

/** A change of a balance, from the player's side. */
export const signedAmount = whole(-MOST_AMOUNT, MOST_AMOUNT, 1500);

const currency = text(/^[A-Z]{3,10}$/, 'USD');
/** Whose wallet the stakes come from. */
const funding = since(2, { ...tableFunding, default: 'pitboss' as const });
const keyId = id('key');
const playerId = id('ply');
const roundId = id('rnd');
const shoeId = id('sho');
const tableId = id('tbl');
/** Each event is checked by the replay, under its round's engine version. */
const events = shape<RoundEvent[]>(
  'a list of events',
  { type: 'array', items: refTo('RoundEvent') },
  (value) => Array.isArray(value) && value.every(isObject),
);

/** `gameSeq` numbers a game's records from 1, so that a missing or moved one shows. */
const OF_GAME = { gameId: id('gam'), gameSeq: whole(1), tableId };

/** All of a table that play depends on. */
export const TABLE_SETTINGS = {
  ...TERMS,
  currency,
  mode: tableMode,
  status: tableStatus,
  bettingSeconds: seconds(15),
  minRoundSeconds: since(2, { ...whole(0, 3600, 5), default: 0 }),
  funding,
};

/**
 * Every record; `subject` is the field by which it is looked up. Its type, check and OpenAPI schema all come from here.
 * Records hold ids only, never a name or free text, so that personal data can be erased.
 */
export const RECORDS = {
  session_opened: {
    about: "Ties a session to its player, so that a round's record names no player.",
    subject: 'sessionId',
    fields: { ...OF_GAME, sessionId: id('ses'), playerId, keyId },
  },
  shoe_committed: {
    about: "The hash of a shoe's seed, before any bet on it.",
    subject: 'shoeId',
    fields: { ...OF_GAME, shoeId, commitment: hex32, stacked: flag },
  },
  round_finished: {
    about: 'A round that is settled or void. `shoeId` is null if it was never dealt.',
    subject: 'roundId',
    fields: {
      ...OF_GAME,
      roundId,
      tableVersion: whole(1),
      currency,
      shoeId: orNull(shoeId),
      events,
      funding,
    },
  },
  shoe_retired: {
    about: "All that decided a shoe's order. `nextPosition` is 0 if it was never dealt from.",
    subject: 'shoeId',
    fields: {
      ...OF_GAME,
      shoeId,
      commitment: hex32,
      serverSeed: hex32,
      clientSeeds: listOf(clientSeed, RULES.boxes.max * RULES.maxBetsPerBox.max),
      cut,
      decks: RULES.decks,
      burn: RULES.burn,
      stack: orNull(listOf(card, 200)),
      nextPosition: position(236),
      reason: retiredReason,
    },
  },
  round_voided: {
    about: "An admin's void. It comes just before the record of the round itself.",
    subject: 'roundId',
    fields: { ...OF_GAME, roundId, keyId },
  },
  transfer: {
    about:
      "A deposit or a withdrawal. `entryNumber` is its place, from 1, among its wallet's ledger entries.",
    subject: 'transferId',
    fields: {
      transferId: id('trf'),
      playerId,
      keyId,
      kind: transferKind,
      currency,
      amount: amount(10000),
      entryNumber: whole(1),
      balanceAfter: sum(10000),
    },
  },
  table_changed: {
    about: 'A table as it stands from `at` on. Version 1 is its creation.',
    subject: 'tableId',
    fields: { tableId, tableVersion: whole(1), keyId, ...TABLE_SETTINGS },
  },
  key_changed: {
    about: 'An API key was made or revoked. `keyId` is the admin who acted, or null for the command line.',
    subject: 'subjectKeyId',
    fields: {
      subjectKeyId: keyId,
      role: keyRole,
      change: choice(['created', 'revoked']),
      keyId: orNull(keyId),
    },
  },
  player_changed: {
    about: 'A player was blocked or unblocked.',
    subject: 'playerId',
    fields: { playerId, status: playerStatus, keyId },
  },
  limit_changed: {
    about:
      "A player's limit was set, or lifted if `amount` is null. A change that is `waiting` does not hold: a later record confirms it.",
    subject: 'limitId',
    since: 2,
    fields: {
      limitId: id('lim'),
      playerId,
      kind: limitKind,
      period: limitPeriod,
      currency,
      amount: orNull(amount(10000)),
      setBy: setter,
      status: limitStatus,
      effectiveAt: time,
      keyId,
    },
  },
  player_excluded: {
    about: 'A player is excluded from `at` on. `until` is null if that is for ever.',
    subject: 'playerId',
    since: 2,
    fields: { exclusionId: id('exc'), playerId, until: orNull(time), setBy: setter, keyId },
  },
  player_erased: {
    about: "A player's name and external id were removed. They get no session or deposit after it.",
    subject: 'playerId',
    since: 2,
    fields: { playerId, keyId },
  },
  adjustment: {
    about:
      "An admin's correction of a balance, up or down. `roundId` is the round that it corrects, if any. `entryNumber` is as in a transfer.",
    subject: 'adjustmentId',
    since: 2,
    fields: {
      adjustmentId: id('adj'),
      playerId,
      keyId,
      currency,
      amount: signedAmount,
      roundId: orNull(roundId),
      entryNumber: whole(1),
      balanceAfter: sum(11500),
    },
  },
  signing_key_rotated: {
    about:
      'The last record that its key signs, at index `logIndex`. The new key signs all that follows. `newKeySignature` is its signature of this record without that field.',
    subject: 'newKeyId',
    since: 2,
    fields: {
      logIndex: whole(0),
      leaked: flag,
      oldPublicKey: hex32,
      newKeyId: id('sig'),
      newPublicKey: hex32,
      newKeySignature: signature,
    },
  },
} satisfies Record<string, Definition & { subject: string }>;

export type RecordType = keyof typeof RECORDS;

/** What a record says, before it is dated and signed. */
export type RecordContent<Type extends RecordType = RecordType> = Defined<typeof RECORDS, Type>;

/** What everything signed carries: records and checkpoints. */
export const HEADER = { formatVersion: whole(1), operatorId: id('opr'), signingKeyId: id('sig'), at: time };
export type SignedHeader = ObjectOf<typeof HEADER>;

export type LogRecord<Type extends RecordType = RecordType> = RecordContent<Type> & SignedHeader;

export function fundingOf(
  record: RecordContent<'table_changed' | 'round_finished'>,
): ValueOf<typeof tableFunding> {
  return record.funding ?? funding.default;
}

export function subjectOf(content: RecordContent): string {
  return (content as Record<string, unknown>)[RECORDS[content.type].subject] as string;
}

/** The RFC 9162 leaf hash of a canonical text. It is both what is signed and what the Merkle log holds. */
export function leafHash(canonicalText: string, crypto: Cryptography): Uint8Array {
  return crypto.sha256(`\0${canonicalText}`);
}

/** What the new key signs of a rotation's record. */
export function handoverHash(record: object, crypto: Cryptography): Uint8Array {
  const { newKeySignature: _, ...rest } = record as LogRecord<'signing_key_rotated'>;
  return leafHash(canonicalJson(rest), crypto);
}
