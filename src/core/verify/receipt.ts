import { hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { provesInclusion } from '../fairness/merkle-proofs';
import { VERSIONS } from '../formats/versions';
import { isId, isObject } from '../shapes';
import { expectFields } from './expect-fields';
import {
  attempt,
  counted,
  Fault,
  noneFailed,
  quote,
  Unreadable,
  type Check,
  type CheckName,
} from './findings';
import { INCLUSION, type Checkpoint, type Inclusion, type Receipt, type Trust } from './evidence';
import { checkKept, openKept } from './kept-checkpoints';
import { leakWarning } from './leaks';
import { checkKeyRanges, checkRound } from './round-checks';
import { Signatures } from './signatures';
import type { KeyReport } from './signing-keys';

export interface ReceiptReport {
  kind: 'receipt';
  /** No check failed; some may be pending. */
  verified: boolean;
  operatorId: string | null;
  roundId: string | null;
  checks: Check[];
  /** Empty unless the round replays. */
  bets: { id: string; sessionId: string; clientSeed: string | null; staked: number; returned: number }[];
  currency: string | null;
  keys: KeyReport;
}

export function isReceipt(value: unknown): value is Receipt {
  return isObject(value) && value.type === 'receipt';
}

/** Checks a receipt, whatever it holds. Throws `Unreadable` if it is none, or from a later version. */
export function verifyReceipt(receipt: unknown, crypto: Cryptography, trust: Trust = {}): ReceiptReport {
  if (!isReceipt(receipt)) throw new Unreadable('This is not a receipt of /v1/rounds/{id}/receipt.');
  const { formatVersion } = receipt;
  if (!VERSIONS.includes(formatVersion)) {
    const advice = Number.isInteger(formatVersion) ? 'Use a later version of pitboss' : 'Fetch it again';
    throw new Unreadable(`This receipt has the formatVersion ${quote(formatVersion)}. ${advice}.`);
  }
  const signatures = new Signatures(crypto, trust.keys);
  // First, since they tell which keys are believed.
  const rotations = receipt.rotations === undefined ? [] : [checkRotations(receipt, signatures)];
  const { checks, replayed } = checkRound(receipt, signatures, crypto);
  checks.unshift(...rotations);

  let head = null as Checkpoint | null;
  checks.push(
    attempt('inclusion', () => {
      if (receipt.inclusion === null)
        return { pending: 'The round was not yet in the log. Ask for the receipt again.' };
      head = checkInclusion(receipt, signatures, crypto);
      return `The round is at index ${receipt.inclusion.index} of the log of ${counted(head.size, 'record')} signed at ${head.at}.`;
    }),
  );
  const proofs = head ? [head] : [];
  for (const signed of trust.checkpoints ?? []) {
    checks.push(
      attempt('checkpoint', () => {
        if (!head) throw new Fault('checkpoint', 'Only a receipt that proves its inclusion can be compared.');
        const kept = openKept(signed, signatures);
        const finding = checkKept(kept, head, null, trust, crypto);
        if (kept.size > receipt.inclusion!.index) proofs.push(kept);
        return finding;
      }),
    );
  }

  const verified = noneFailed(checks);
  const signedWith = verified
    ? [receipt.round, receipt.shoeCommitted, receipt.shoeRetired].flatMap(
        (part) => part?.record?.signingKeyId ?? [],
      )
    : [];
  const roundId = (receipt as { round?: { record?: { roundId?: string } } }).round?.record?.roundId;
  return {
    kind: 'receipt',
    verified,
    operatorId: signatures.operatorId,
    roundId: isId(roundId) ? roundId : null,
    checks,
    bets: (replayed?.round.bets ?? []).map(({ id, sessionId, clientSeed, staked, returned }) => {
      return { id, sessionId, clientSeed, staked, returned };
    }),
    currency: replayed && receipt.round.record.currency,
    keys: signatures.keys.report(leakWarning('receipt', signedWith, proofs, signatures.keys)),
  };
}

function checkRotations({ rotations }: Receipt, signatures: Signatures): Check {
  return attempt('rotation', () => {
    const followed = signatures.openRotations(rotations);
    return `${counted(followed.length, 'rotation')} of the signing key, each signed by the old key and the new.`;
  });
}

function checkInclusion(receipt: Receipt, signatures: Signatures, crypto: Cryptography) {
  const { round, inclusion } = receipt;
  expectFields<Inclusion>(inclusion, INCLUSION, 'The proof of inclusion');
  const head = signatures.openCheckpoint(inclusion);
  const leaf = { index: inclusion.index, hash: signatures.openRecord(round).hash };
  checkKeyRanges(receipt, leaf.index, signatures);
  const path = inclusion.path.map((hash) => hexToBytes(hash));
  if (provesInclusion(leaf, path, head, crypto)) return head;
  throw new Fault('inclusion', `The proof does not lead from the round to the checkpoint's root.`);
}

/** Whether a tool may have changed the file. A rotation that fails explains a failed signature by itself. */
export function mayBeRewritten({ checks }: ReceiptReport): boolean {
  const failed = (check: CheckName) =>
    checks.some(({ name, result }) => name === check && result === 'failed');
  return failed('signature') && !failed('rotation');
}
