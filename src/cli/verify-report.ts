import type { BarredBets } from '../core/verify/bars';
import type { ExportReport, Failure } from '../core/verify/export';
import type { Report } from '../core/verify/file';
import { counted, quote } from '../core/verify/findings';
import { mayBeRewritten, type ReceiptReport } from '../core/verify/receipt';
import { restoredNote, REWRITE_ADVICE } from '../core/verify/rewritten';
import { confirmAdvice, type KeyReport } from '../core/verify/signing-keys';

const MOST_LISTED = 20;

/** A report for people. Its first line is the verdict. */
export function describeReport(report: Report): string {
  const lines = report.kind === 'receipt' ? describeReceipt(report) : describeExport(report);
  if (report.keys.warning) lines.splice(1, 0, `WARNING: ${report.keys.warning}`);
  return [...lines, ...(failsSignature(report) ? [REWRITE_ADVICE] : []), ...describeKeys(report.keys)].join(
    '\n',
  );
}

function failsSignature(report: Report): boolean {
  return report.kind === 'receipt' ? mayBeRewritten(report) : report.failure?.check === 'signature';
}

function describeReceipt({ verified, roundId, checks, bets, currency }: ReceiptReport): string[] {
  return [
    `${verified ? 'VERIFIED' : 'NOT VERIFIED'}: the receipt of round ${roundId ?? '(unnamed)'}`,
    ...checks.map(({ name, result, detail }) => `  ${result.padEnd(8)}${name.padEnd(12)}${detail}`),
    ...(verified ? bets : []).map(({ id, staked, returned, clientSeed }) => {
      const seed = clientSeed === null ? 'no client seed' : `client seed ${quote(clientSeed, 140)}`;
      return `Bet ${id}: staked ${staked}, returned ${returned} (${currency}, smallest units), ${seed}`;
    }),
  ];
}

function describeFailure(
  { check, detail, line, index, type, subjectId }: Failure,
  records: number,
): string[] {
  const record = index === null ? '' : `record ${index} (${[type, subjectId].filter(Boolean).join(' ')}), `;
  return [
    `NOT VERIFIED: ${record}line ${line}, fails the ${check} check`,
    `  ${detail}`,
    `  Stopped there, after ${counted(records, 'record')}.`,
  ];
}

function describeExport(report: ExportReport): string[] {
  const { failure, counts, checkpoint, from, pending, beforeRange } = report;
  if (failure) return describeFailure(failure, counts.records);
  if (!checkpoint || !pending || !beforeRange) throw new Error('A verified export has an end.');
  const span = from === 0 ? 'the log' : `a range, from index ${from}, of the log`;
  const kept = report.keptCheckpoints;
  // Shoes that hold unchecked cards matter more than those that wait for their first round.
  const liveShoes = pending.liveShoes.toSorted((a, b) => b.rounds - a.rounds);
  return [
    `VERIFIED: ${counted(counts.records, 'record')} of ${span} of operator ${report.operatorId}`,
    `  Checkpoint: size ${checkpoint.size}, root ${checkpoint.rootHash}, signed at ${checkpoint.at}`,
    ...(kept.length > 0 ? kept : ['No --checkpoint was given, so a rewritten history would not show.']).map(
      (finding) => `  ${finding}`,
    ),
    ...(report.timesRestored > 0 ? [`  ${restoredNote(report.timesRestored)}`] : []),
    ...describeCounts(report),
    ...describeBarred(report.barredBets),
    ...list(
      'Pending, live shoes whose seeds are still secret',
      liveShoes.map(({ shoeId, tableId, rounds }) => `${shoeId} at ${tableId}: ${counted(rounds, 'round')}`),
    ),
    ...list('Pending, transfers made during rounds that are not yet logged', pending.transfers),
    ...(from === 0
      ? []
      : [
          'Not checked, since it rests on records before the range:',
          `  the table's terms for ${counted(beforeRange.roundsWithoutTerms, 'round')}`,
          `  the time of the commitment for ${counted(beforeRange.roundsWithoutCommitment, 'round')}`,
          `  the balance before ${counted(beforeRange.transfersOnTrust, 'transfer')}`,
        ]),
  ];
}

export function describeCounts({ counts, wallets }: ExportReport): string[] {
  return [
    `  Rounds: ${counts.rounds} replayed, ${counts.roundsReshuffled} of them checked against revealed seeds`,
    `  Wallets: ${wallets} added up, with ${counted(counts.transfers, 'transfer')}`,
    ...(counts.adjustments > 0
      ? [`  Corrected by an admin: ${counted(counts.adjustments, 'adjustment')}`]
      : []),
    ...(counts.roundsOperatorFunded > 0
      ? [
          `  Staked from the operator's own wallet, which no log shows: ${counted(counts.roundsOperatorFunded, 'round')}`,
        ]
      : []),
    `  Voids: ${tally(counts.voids)}`,
    `  Early retirements: ${tally(counts.earlyRetirements)}, of ${counted(counts.shoesRetired, 'shoe')} retired`,
  ];
}

function describeBarred(found?: BarredBets): string[] {
  if (!found?.count) return [];
  const { count, bets } = found;
  return [
    `WARNING: ${counted(count, 'bet')} made more than 30 s into a block or an exclusion`,
    ...bets
      .slice(0, MOST_LISTED)
      .map(
        ({ playerId, roundId, at, kind, since }) =>
          `  ${playerId} in ${roundId} at ${at}: ${kind} since ${since}`,
      ),
    ...(count > MOST_LISTED
      ? [`  and ${count - MOST_LISTED} more; --json lists the first ${bets.length}`]
      : []),
  ];
}

function tally(counts: Record<string, number>): string {
  const parts = Object.entries(counts);
  const total = parts.reduce((sum, [, count]) => sum + count, 0);
  return total === 0 ? '0' : `${total} (${parts.map(([name, count]) => `${name} ${count}`).join(', ')})`;
}

function list(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more; --json lists all`] : [];
  return [
    `${title}: ${items.length}`,
    ...[...items.slice(0, MOST_LISTED), ...more].map((item) => `  ${item}`),
  ];
}

export function describeKeys({ source, used, rotations = [] }: KeyReport): string[] {
  const toConfirm = source === 'given' ? rotations.filter(({ confirmed }) => !confirmed) : [];
  const known = used.filter(({ id }) => !toConfirm.some(({ newKeyId }) => newKeyId === id));
  const title =
    source === 'given'
      ? 'Signed with these of the keys given:'
      : "No --keys was given, so the keys in the file were trusted. Compare their fingerprints with the operator's:";
  return [
    ...(known.length > 0 ? [title] : []),
    ...known.map(({ id, fingerprint }) => `  ${id} fingerprint ${fingerprint}`),
    ...rotations.map(
      ({ at, logIndex, leaked, oldKeyId, newKeyId }) =>
        `Rotation at index ${logIndex}, on ${at}: from ${oldKeyId}${leaked ? ', which has LEAKED,' : ''} to ${newKeyId}`,
    ),
    ...toConfirm.map(({ newKeyId, fingerprint }) => `CONFIRM ${confirmAdvice(newKeyId, fingerprint)}`),
  ];
}
