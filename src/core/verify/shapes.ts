import { isCard } from '../engine/cards';
import { ACTIONS, SEATINGS, VOID_CAUSES, type EventType } from '../engine/events';
import { RETIRED_REASONS } from '../engine/retirement';
import { RULE_CHOICES, RULE_RANGES, RULE_SWITCHES } from '../engine/rules';
import type { RecordType } from '../fairness/records';
import { CLIENT_SEED_PATTERN, CUT_RANGE } from '../fairness/shuffle';
import { fitting, flag, hex32, id, isObject, listOf, oneOf, orNull, text, time, whole } from './shape';
import type { Shape } from './shape';

const amount = whole(1, 1e12);
const seconds = whole(1, 1e9);
const currency = text(/^[A-Z]{3,10}$/);
const clientSeed = text(CLIENT_SEED_PATTERN);
const cut = orNull(whole(CUT_RANGE.min, CUT_RANGE.max));
/** Past any real shoe, and near enough that shuffling up to it takes no time. */
const position = whole(0, 5000);
const hashes = listOf(hex32, 128);

const RULES: Shape = Object.fromEntries([
  ...Object.entries(RULE_CHOICES).map(([rule, choices]) => [rule, oneOf(choices)] as const),
  ...Object.entries(RULE_RANGES).map(([rule, { min, max }]) => [rule, whole(min, max)] as const),
  ...RULE_SWITCHES.map((rule) => [rule, flag] as const),
]);

const TERMS: Shape = {
  rules: fitting(RULES),
  minBet: amount,
  maxBet: amount,
  betStep: amount,
  seating: oneOf(SEATINGS),
  decisionSeconds: seconds,
};

/** Only what a replay takes from the log. All else is compared with what the engine makes of it. */
export const EVENT_INPUTS = {
  round_opened: { ...TERMS, bettingDeadline: orNull(time), engineVersion: whole(1), roundId: id, at: time },
  bet_placed: {
    betId: id,
    sessionId: id,
    box: whole(1),
    behind: flag,
    amount,
    clientSeed: orNull(clientSeed),
    cut,
  },
  bet_withdrawn: { sessionId: id },
  deal_started: { shoeId: id, firstPosition: position },
  action_taken: { decisionId: id, action: oneOf(ACTIONS), amount: orNull(amount), timedOut: flag },
  round_voided: { cause: oneOf(VOID_CAUSES) },
} satisfies Partial<Record<EventType, Shape>>;

const OF_GAME: Shape = { gameId: id, gameSeq: whole(1), tableId: id };

export const RECORDS: Record<RecordType, Shape> = {
  session_opened: { ...OF_GAME, sessionId: id, playerId: id },
  shoe_committed: { ...OF_GAME, shoeId: id, commitment: hex32, stacked: flag },
  round_finished: {
    ...OF_GAME,
    roundId: id,
    tableVersion: whole(1),
    currency,
    shoeId: orNull(id),
    events: listOf(isObject),
  },
  shoe_retired: {
    ...OF_GAME,
    shoeId: id,
    commitment: hex32,
    serverSeed: hex32,
    clientSeeds: listOf(clientSeed, RULE_RANGES.boxes.max * RULE_RANGES.maxBetsPerBox.max),
    cut,
    decks: whole(RULE_RANGES.decks.min, RULE_RANGES.decks.max),
    burn: oneOf(RULE_CHOICES.burn),
    stack: orNull(listOf(isCard, 200)),
    nextPosition: position,
    reason: oneOf(RETIRED_REASONS),
  },
  round_voided: { ...OF_GAME, roundId: id, keyId: id },
  transfer: {
    transferId: id,
    playerId: id,
    kind: oneOf(['deposit', 'withdrawal']),
    currency,
    amount,
    entryNumber: whole(1),
    balanceAfter: whole(0),
  },
  table_changed: {
    ...TERMS,
    tableId: id,
    tableVersion: whole(1),
    currency,
    mode: oneOf(['live', 'sandbox']),
    status: oneOf(['open', 'closed']),
  },
  key_changed: { subjectKeyId: id, change: oneOf(['created', 'revoked']) },
  player_changed: { playerId: id, status: oneOf(['active', 'blocked']) },
};

export const HEADER: Shape = { formatVersion: whole(1), operatorId: id, signingKeyId: id, at: time };
export const SIGNATURE: Shape = { signature: text(/^[0-9a-f]{128}$/), publicKey: hex32 };
export const CHECKPOINT: Shape = { type: oneOf(['checkpoint']), size: whole(0), rootHash: hex32 };
export const EXPORT_LINE: Shape = { index: whole(0) };
export const EXPORT_END: Shape = { from: whole(0), subtreesBefore: hashes };
export const INCLUSION: Shape = { index: whole(0), path: hashes };
export const SIGNING_KEY: Shape = { id, publicKey: hex32 };
export const CONSISTENCY_PROOF: Shape = { from: whole(0), to: whole(0), path: hashes };
