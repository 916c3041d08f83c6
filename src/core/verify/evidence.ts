import { signature, type LogRecord, type RecordType, type SignedHeader } from '../fairness/records';
import { choice, flag, hex32, id, listOf, time, whole, type ObjectOf } from '../shapes';

// The files that an auditor holds: exports, receipts, checkpoints, keys and proofs.

const hashes = listOf(hex32, 128);

export const SIGNATURE = { signature, publicKey: hex32 };
export const CHECKPOINT = { type: choice(['checkpoint']), size: whole(0), rootHash: hex32 };
export const EXPORT_LINE = { index: whole(0) };
export const EXPORT_END = { from: whole(0), subtreesBefore: hashes };
export const INCLUSION = { index: whole(0), path: hashes };
export const SIGNING_KEY = { id: id('sig'), publicKey: hex32 };
export const SIGNING_KEY_END = { at: time, leaked: flag, operatorId: id('opr'), logIndex: whole(0) };
export const CONSISTENCY_PROOF = { from: whole(0), to: whole(0), path: hashes };

/** Bytes are lower-case hex throughout. `publicKey` only claims who signed: trust comes from elsewhere. */
export type Signature = ObjectOf<typeof SIGNATURE>;

export interface SignedRecord<Type extends RecordType = RecordType> extends Signature {
  record: LogRecord<Type>;
}

export type SignedRotation = SignedRecord<'signing_key_rotated'>;

/** Rotations that come with a file, so that older keys can check it. Oldest first. */
export interface WithRotations {
  rotations?: SignedRotation[];
}

export type Checkpoint = SignedHeader & ObjectOf<typeof CHECKPOINT>;

export interface SignedCheckpoint extends Signature {
  checkpoint: Checkpoint;
}

/** Every line of an export but the last. */
export type ExportLine = SignedRecord & ObjectOf<typeof EXPORT_LINE>;

/** An export's last line. `subtreesBefore` are the hashes of the complete subtrees that cover `[0, from)`. */
export type ExportEnd = SignedCheckpoint & ObjectOf<typeof EXPORT_END> & WithRotations;

/** A finished round with its shoe's records. It has no shoe if it was void before the deal. */
export interface RoundEvidence {
  round: SignedRecord<'round_finished'>;
  shoeCommitted: SignedRecord<'shoe_committed'> | null;
  shoeRetired: SignedRecord<'shoe_retired'> | null;
}

export type Inclusion = SignedCheckpoint & ObjectOf<typeof INCLUSION>;

export interface Receipt extends RoundEvidence, WithRotations {
  type: 'receipt';
  formatVersion: number;
  inclusion: Inclusion | null;
}

/** `logIndex` is that of the rotation that ends the key in this operator's log, or 0 if the log began later. */
export type SigningKeyEnd = ObjectOf<typeof SIGNING_KEY_END>;

export type SigningKey = ObjectOf<typeof SIGNING_KEY> & { retired?: SigningKeyEnd };

export type ConsistencyProof = ObjectOf<typeof CONSISTENCY_PROOF>;

/** What the auditor holds from before, and so need not take from the file. */
export interface Trust {
  /** Without them, the keys that the file itself shows are believed. */
  keys?: readonly SigningKey[];
  checkpoints?: readonly SignedCheckpoint[];
  /** For checkpoints whose size lies outside the file. */
  proofs?: readonly ConsistencyProof[];
}
