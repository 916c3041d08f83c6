import { hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { provesConsistency } from '../fairness/merkle-proofs';
import { counted, Fault } from './findings';
import type { Checkpoint, SignedCheckpoint, Trust } from './evidence';
import type { Signatures } from './signatures';

export function openKept(kept: SignedCheckpoint, signatures: Signatures): Checkpoint {
  try {
    return signatures.openCheckpoint(kept);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault('checkpoint', `The kept checkpoint cannot be used. ${error.message}`);
  }
}

/**
 * That a checkpoint kept from before and the file's own describe one log. `rootHash` is the file's root at
 * the kept size, where the file itself yields it; elsewhere it takes a consistency proof.
 */
export function checkKept(
  kept: Checkpoint,
  head: Checkpoint,
  rootHash: string | null,
  { proofs = [] }: Trust,
  crypto: Cryptography,
): string {
  const [older, newer] = kept.size <= head.size ? [kept, head] : [head, kept];
  const proof = proofs.find(({ from, to }) => from === older.size && to === newer.size);
  const which = `the checkpoint kept from ${kept.at}, of ${counted(kept.size, 'record')}`;
  if (rootHash === null && !proof && older.size !== newer.size && older.size > 0) {
    const why =
      kept.size > head.size
        ? `The log here has ${counted(head.size, 'record')}, fewer than ${which}. Either records were deleted, or this file is older`
        : `This file does not reach back to ${which}`;
    throw new Fault(
      'checkpoint',
      `${why}: to compare them, give --consistency the answer of /v1/audit/consistency?from=${older.size}&to=${newer.size}.`,
    );
  }
  const path = proof?.path.map((hash) => hexToBytes(hash)) ?? [];
  if (rootHash === null ? provesConsistency(older, path, newer, crypto) : rootHash === kept.rootHash) {
    return `The log agrees with ${which}.`;
  }
  throw new Fault('checkpoint', `History was rewritten: the log does not agree with ${which}.`);
}
