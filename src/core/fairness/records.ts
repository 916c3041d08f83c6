import type { Card } from '../engine/cards';
import type { RoundEvent, Seating } from '../engine/events';
import type { RetiredReason } from '../engine/retirement';
import type { Rules } from '../engine/rules';
import type { Cryptography } from './cryptography';

export const FORMAT_VERSION = 1;

/** `gameSeq` numbers a game's records from 1, so that a missing or moved one shows. */
interface OfGame {
  gameId: string;
  gameSeq: number;
  tableId: string;
}

/** Records hold ids only, never a name or free text, so that personal data can be erased. */
interface RecordFields {
  /** Ties a session to its player here, so that a round's record can go to every player in it. */
  session_opened: OfGame & { sessionId: string; playerId: string; keyId: string };
  shoe_committed: OfGame & { shoeId: string; commitment: string; stacked: boolean };
  round_finished: OfGame & {
    roundId: string;
    tableVersion: number;
    currency: string;
    shoeId: string | null;
    events: RoundEvent[];
  };
  /** `nextPosition` is 0 for a shoe that was never dealt from. */
  shoe_retired: OfGame & {
    shoeId: string;
    commitment: string;
    serverSeed: string;
    clientSeeds: string[];
    cut: number | null;
    decks: number;
    burn: Rules['burn'];
    stack: Card[] | null;
    nextPosition: number;
    reason: RetiredReason;
  };
  /** An admin's void. It comes just before the record of the round itself. */
  round_voided: OfGame & { roundId: string; keyId: string };
  /** `entryNumber` is the transfer's place, from 1, among all ledger entries of its wallet. */
  transfer: {
    transferId: string;
    playerId: string;
    keyId: string;
    kind: 'deposit' | 'withdrawal';
    currency: string;
    amount: number;
    entryNumber: number;
    balanceAfter: number;
  };
  /** A table as it stands from `at` on. Version 1 is its creation. */
  table_changed: {
    tableId: string;
    tableVersion: number;
    keyId: string;
    currency: string;
    seating: Seating;
    mode: 'live' | 'sandbox';
    status: 'open' | 'closed';
    minBet: number;
    maxBet: number;
    betStep: number;
    bettingSeconds: number;
    decisionSeconds: number;
    rules: Rules;
  };
  /** `keyId` is the admin who acted, or null for the command line. */
  key_changed: { subjectKeyId: string; role: string; change: 'created' | 'revoked'; keyId: string | null };
  player_changed: { playerId: string; status: 'active' | 'blocked'; keyId: string };
}

export type RecordType = keyof RecordFields;

/** What a record says, before it is dated and signed. */
export type RecordContent<Type extends RecordType = RecordType> = {
  [T in Type]: { type: T } & RecordFields[T];
}[Type];

/** What everything signed carries: records and checkpoints. */
export interface SignedHeader {
  formatVersion: number;
  operatorId: string;
  signingKeyId: string;
  at: string;
}

export type LogRecord<Type extends RecordType = RecordType> = RecordContent<Type> & SignedHeader;

/** The RFC 9162 leaf hash of a canonical text. It is both what is signed and what the Merkle log holds. */
export function leafHash(canonicalText: string, crypto: Cryptography): Uint8Array {
  return crypto.sha256(`\0${canonicalText}`);
}
