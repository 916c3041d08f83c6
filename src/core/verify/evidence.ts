import type { TreeHead } from '../fairness/merkle-proofs';
import type { LogRecord, RecordType, SignedHeader } from '../fairness/records';

/** Bytes are lower-case hex throughout. `publicKey` only claims who signed: trust comes from elsewhere. */
export interface Signature {
  signature: string;
  publicKey: string;
}

export interface SignedRecord<Type extends RecordType = RecordType> extends Signature {
  record: LogRecord<Type>;
}

export type Checkpoint = SignedHeader & TreeHead & { type: 'checkpoint' };

export interface SignedCheckpoint extends Signature {
  checkpoint: Checkpoint;
}

/** Every line of an export but the last. */
export interface ExportLine extends SignedRecord {
  index: number;
}

/** An export's last line. `subtreesBefore` are the hashes of the complete subtrees that cover `[0, from)`. */
export interface ExportEnd extends SignedCheckpoint {
  from: number;
  subtreesBefore: string[];
}

/** A finished round with its shoe's records. It has no shoe if it was void before the deal. */
export interface RoundEvidence {
  round: SignedRecord<'round_finished'>;
  shoeCommitted: SignedRecord<'shoe_committed'> | null;
  shoeRetired: SignedRecord<'shoe_retired'> | null;
}

export interface Inclusion extends SignedCheckpoint {
  index: number;
  path: string[];
}

export interface Receipt extends RoundEvidence {
  type: 'receipt';
  formatVersion: number;
  inclusion: Inclusion | null;
}

export interface SigningKey {
  id: string;
  publicKey: string;
}

export interface ConsistencyProof {
  from: number;
  to: number;
  path: string[];
}

/** What the auditor holds from before, and so need not take from the file. */
export interface Trust {
  /** Without them, the keys that the file itself shows are believed. */
  keys?: readonly SigningKey[];
  checkpoints?: readonly SignedCheckpoint[];
  /** For checkpoints whose size lies outside the file. */
  proofs?: readonly ConsistencyProof[];
}
