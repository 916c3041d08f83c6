import type { ReceiptReport } from '../../src/core/verify/receipt';

const TITLES: Record<string, string> = {
  rotation: 'Change of keys',
  signature: 'Signatures',
  replay: 'Play and payouts',
  commitment: 'Commitment',
  shuffle: 'Shuffle',
  inclusion: 'Place in the log',
};

export const titleOf = (check: string) => TITLES[check] ?? check;

/** A report in a word and a sentence. `tone` is the class that colours them. */
export function judge(report: ReceiptReport): { tone: string; title: string; summary: string } {
  const named = (result: string) =>
    report.checks
      .flatMap((check) => (check.result === result ? titleOf(check.name).toLowerCase() : []))
      .join(', ');
  if (!report.verified)
    return { tone: 'bad', title: 'Failed', summary: `These checks failed: ${named('failed')}.` };
  const { source, rotations = [], warning } = report.keys;
  if (warning) return { tone: 'bad', title: 'Signed with a leaked key', summary: warning };
  const doubts = [
    named('pending') && `Still pending: ${named('pending')}.`,
    source === 'file' && "Nothing yet shows that its signing key is the operator's.",
    source === 'given' &&
      rotations.some(({ confirmed }) => !confirmed) &&
      "The signing key has been replaced. Confirm the new one's fingerprint with the operator.",
  ].filter(Boolean);
  if (doubts.length > 0) return { tone: '', title: 'No check failed', summary: doubts.join(' ') };
  return { tone: 'good', title: 'Verified', summary: 'Every check passed in this browser.' };
}
