import { retirementAfterRound } from '../engine/retirement';
import type { Cryptography } from '../fairness/cryptography';
import type { LogRecord, RecordType } from '../fairness/records';
import { isObject } from '../shapes';
import { attempt, counted, Fault, type Check } from './findings';
import type { RoundEvidence } from './evidence';
import { replayRound, type Replayed } from './replay';
import { restoredNote } from './rewritten';
import {
  checkBurn,
  checkCards,
  checkCommittedInTime,
  checkSeed,
  reshuffle,
  shuffleGivenBy,
} from './shoe-checks';
import type { Signatures } from './signatures';
import { asRecord } from './signed-contents';

type Finished = LogRecord<'round_finished'>;

export interface RoundFindings {
  checks: Check[];
  /** Null if the replay failed. */
  replayed: Replayed | null;
}

/**
 * The checks of one round, which the server's replay and a receipt share. Each runs even if a signature
 * fails, so that the answer tells what was changed, and not only that something was.
 */
export function checkRound(
  evidence: RoundEvidence,
  signatures: Signatures,
  crypto: Cryptography,
): RoundFindings {
  let replayed = null as Replayed | null;
  const checks = [
    attempt('signature', () => {
      const { round, shoeCommitted, shoeRetired } = evidence;
      const signed = [round, ...[shoeCommitted, shoeRetired].filter((record) => record)];
      for (const part of signed) if (isObject(part)) signatures.restore(part.record);
      for (const record of signed) signatures.openRecord(record);
      const { timesRestored } = signatures;
      const how = timesRestored > 0 ? `. ${restoredNote(timesRestored)}` : ', unchanged.';
      return `${counted(signed.length, 'record')} as signed${how}`;
    }),
    attempt('replay', () => {
      const record = recordIn(evidence.round, 'round_finished');
      replayed = replayRound(record);
      return `The logged rules, bets and actions yield the same ${record.events.length} events and payouts, within the limits and deadlines.`;
    }),
  ];
  const ofShoe = (check: (record: Finished, played: Replayed) => string | { pending: string }) => () => {
    if (!replayed) return { pending: 'Not checked, since the round does not replay.' };
    return replayed.draw
      ? check(evidence.round.record, replayed)
      : 'The round was void before any card was dealt.';
  };
  checks.push(
    attempt(
      'commitment',
      ofShoe((record) => checkCommitment(evidence, record, crypto)),
    ),
    attempt(
      'shuffle',
      ofShoe((record, played) => checkShuffle(evidence, record, played, crypto)),
    ),
  );
  return { checks, replayed };
}

/** That the keys of a round at this index of the log, and of its shoe's retirement after it, had not ended. */
export function checkKeyRanges(
  { round, shoeRetired }: RoundEvidence,
  index: number,
  { keys }: Signatures,
): void {
  keys.checkPlace(round.record, index);
  if (isObject(shoeRetired?.record)) keys.checkBeforeEnd(shoeRetired.record, index + 1);
}

function recordIn<Type extends RecordType>(signed: unknown, type: Type): LogRecord<Type> {
  const record = isObject(signed) ? signed.record : undefined;
  if (!isObject(record) || record.type !== type) throw new Fault('format', `The ${type} record is missing.`);
  return asRecord(record, `The ${type} record`) as object as LogRecord<Type>;
}

function shoeRecord<Type extends 'shoe_committed' | 'shoe_retired'>(
  signed: unknown,
  type: Type,
  round: Finished,
) {
  const record = recordIn(signed, type);
  const { shoeId, gameId } = record as object as LogRecord<'shoe_committed' | 'shoe_retired'>;
  if (shoeId === round.shoeId && gameId === round.gameId) return record;
  throw new Fault(
    'commitment',
    `The ${type} record is that of another shoe than the round's, ${round.shoeId}.`,
  );
}

function checkCommitment(evidence: RoundEvidence, record: Finished, crypto: Cryptography): string {
  const committed = shoeRecord(evidence.shoeCommitted, 'shoe_committed', record);
  checkCommittedInTime(committed, record);
  if (evidence.shoeRetired)
    checkSeed(shoeRecord(evidence.shoeRetired, 'shoe_retired', record), committed, crypto);
  if (committed.stacked) return 'The shoe was stacked at a sandbox table, and claims no fairness.';
  const fits = evidence.shoeRetired ? ', and the revealed seed fits it' : '';
  return `Commitment ${committed.commitment} came before the bets${fits}.`;
}

function checkShuffle(
  evidence: RoundEvidence,
  record: Finished,
  { round, draw }: Replayed,
  crypto: Cryptography,
) {
  if (!draw) throw new Error('Only a round that was dealt has a shuffle.');
  const { rules } = round.terms;
  const { stacked } = shoeRecord(evidence.shoeCommitted, 'shoe_committed', record);
  checkBurn(draw, stacked);
  const wasLast = stacked || retirementAfterRound(rules, round.nextPosition) !== null;
  if (!evidence.shoeRetired) {
    if (wasLast)
      throw new Fault('shuffle', `Shoe ${round.shoeId} retired with this round, but its seed is withheld.`);
    return {
      pending: `Shoe ${round.shoeId} is still in play. Its seed is revealed when it retires; ask again then.`,
    };
  }
  const retired = shoeRecord(evidence.shoeRetired, 'shoe_retired', record);
  if (retired.gameSeq <= record.gameSeq || retired.nextPosition < round.nextPosition) {
    throw new Fault('shuffle', `The seed of shoe ${round.shoeId} was revealed before the round had ended.`);
  }
  if (rules.dealing === 'machine' && draw.firstPosition !== 0) {
    throw new Fault('shuffle', `A machine deals from position 0, not from ${draw.firstPosition}.`);
  }
  checkCards(reshuffle(retired, rules, shuffleGivenBy(round, draw), crypto), round.id, draw);
  const source = stacked
    ? 'the stack and the seed'
    : `the server's seed and ${counted(retired.clientSeeds.length, 'client seed')}`;
  return `All ${draw.cards.length} cards are those that ${source} put at their shoe positions.`;
}
