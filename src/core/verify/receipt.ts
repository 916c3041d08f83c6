import { hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { provesInclusion } from '../fairness/merkle-proofs';
import { VERSIONS } from '../formats/versions';
import { isId, isObject } from '../shapes';
import { expectFields } from './expect-fields';
import { attempt, counted, Fault, noneFailed, quote, Unreadable, type Check } from './findings';
import { INCLUSION, type Checkpoint, type Inclusion, type Receipt, type Trust } from './evidence';
import { checkKept, openKept } from './kept-checkpoints';
import { checkRound } from './round-checks';
import { Signatures, type KeyReport } from './signatures';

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
  const { checks, replayed } = checkRound(receipt, signatures, crypto);

  let head = null as Checkpoint | null;
  checks.push(
    attempt('inclusion', () => {
      if (receipt.inclusion === null)
        return { pending: 'The round was not yet in the log. Ask for the receipt again.' };
      head = checkInclusion(receipt, signatures, crypto);
      return `The round is at index ${receipt.inclusion.index} of the log of ${counted(head.size, 'record')} signed at ${head.at}.`;
    }),
  );
  for (const kept of trust.checkpoints ?? []) {
    checks.push(
      attempt('checkpoint', () => {
        if (!head) throw new Fault('checkpoint', 'Only a receipt that proves its inclusion can be compared.');
        return checkKept(openKept(kept, signatures), head, null, trust, crypto);
      }),
    );
  }

  const roundId = (receipt as { round?: { record?: { roundId?: string } } }).round?.record?.roundId;
  return {
    kind: 'receipt',
    verified: noneFailed(checks),
    operatorId: signatures.operatorId,
    roundId: isId(roundId) ? roundId : null,
    checks,
    bets: (replayed?.round.bets ?? []).map(({ id, sessionId, clientSeed, staked, returned }) => {
      return { id, sessionId, clientSeed, staked, returned };
    }),
    currency: replayed && receipt.round.record.currency,
    keys: signatures.report(),
  };
}

function checkInclusion({ round, inclusion }: Receipt, signatures: Signatures, crypto: Cryptography) {
  expectFields<Inclusion>(inclusion, INCLUSION, 'The proof of inclusion');
  const head = signatures.openCheckpoint(inclusion);
  const leaf = { index: inclusion.index, hash: signatures.openRecord(round).hash };
  const path = inclusion.path.map((hash) => hexToBytes(hash));
  if (provesInclusion(leaf, path, head, crypto)) return head;
  throw new Fault('inclusion', `The proof does not lead from the round to the checkpoint's root.`);
}
