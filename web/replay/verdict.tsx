import type { ComponentChildren } from 'preact';
import type { Receipt } from '../../src/core/verify/evidence';
import type { ReceiptReport } from '../../src/core/verify/receipt';
import { REWRITE_ADVICE } from '../../src/core/verify/rewritten';
import type { Evidence } from './evidence';
import { saveAs } from './files';

const TITLES: Record<string, string> = {
  signature: 'Signatures',
  replay: 'Play and payouts',
  commitment: 'Commitment',
  shuffle: 'Shuffle',
  inclusion: 'Place in the log',
};
const MARKS = { passed: '✓', failed: '✕', pending: '…' };

/** A report in a word and a sentence. `tone` is the class that colours them. */
export function judge(report: ReceiptReport): { tone: string; title: string; summary: string } {
  const named = (result: string) =>
    report.checks
      .flatMap((check) => (check.result === result ? (TITLES[check.name] ?? check.name).toLowerCase() : []))
      .join(', ');
  if (!report.verified)
    return { tone: 'bad', title: 'Failed', summary: `These checks failed: ${named('failed')}.` };
  const doubts = [
    named('pending') && `Still pending: ${named('pending')}.`,
    report.keys.source === 'file' && "Nothing yet shows that its signing key is the operator's.",
  ].filter(Boolean);
  if (doubts.length > 0) return { tone: '', title: 'No check failed', summary: doubts.join(' ') };
  return { tone: 'good', title: 'Verified', summary: 'Every check passed in this browser.' };
}

/** The file that a receipt came in. Where there are several, their common verdict is the page's heading. */
export interface FileSource {
  name: string;
  oneOfSeveral: boolean;
}

interface Props {
  evidence: Evidence;
  file?: FileSource;
  children?: ComponentChildren;
}

export function Verdict({ evidence: { report, receipt }, file, children }: Props) {
  const { tone, title, summary } = judge(report);
  const stacked = report.verified && (receipt as Receipt).shoeCommitted?.record.stacked;
  const unsigned = report.checks.some(({ name, result }) => name === 'signature' && result === 'failed');
  return (
    <section class={`notice verdict stack ${tone}`}>
      <div role="status">
        {file?.oneOfSeveral ? (
          <h2>
            <bdi>{file.name}</bdi>: {title}
          </h2>
        ) : (
          <h1>{title}</h1>
        )}
        <p>
          {summary} {stacked && 'The cards were stacked, at a sandbox table. '}
          <code>{report.roundId}</code>
        </p>
        {file && unsigned && <p>{REWRITE_ADVICE}</p>}
      </div>
      <div class="row">
        <button onClick={() => saveAs(`${report.roundId ?? 'round'}.receipt.json`, receipt)}>
          Save the receipt
        </button>
        {children}
      </div>
    </section>
  );
}

export function Checks({ report, ownKeys }: { report: ReceiptReport; ownKeys: boolean }) {
  const source =
    report.keys.source === 'file'
      ? 'The key is taken from the receipt itself. Compare its fingerprint with one that you trust, or drop in the signing keys.'
      : `Signatures are checked against the keys that ${ownKeys ? 'you dropped in' : 'this service publishes'}.`;
  return (
    <section class="panel stack">
      <h2 id="checks">Checks made by this browser</h2>
      <ul class="checks" aria-labelledby="checks">
        {report.checks.map(({ name, result, detail }) => (
          <li key={name} class={result}>
            <span class="mark" aria-hidden="true">
              {MARKS[result]}
            </span>
            <b>
              {TITLES[name] ?? name}: {result}
            </b>
            <span class="muted">{detail}</span>
          </li>
        ))}
      </ul>
      <div class="muted small">
        <p>{source}</p>
        {report.keys.used.map(({ id, fingerprint }) => (
          <p key={id}>
            Fingerprint <code>{fingerprint}</code>
          </p>
        ))}
        {[...new Set(report.bets.flatMap((bet) => bet.clientSeed ?? []))].map((seed) => (
          <p key={seed}>
            Client seed <code>{seed}</code>
          </p>
        ))}
      </div>
    </section>
  );
}
