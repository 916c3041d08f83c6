import type { ReceiptReport } from '../../src/core/verify/receipt';
import { titleOf } from './judge';

const MARKS = { passed: '✓', failed: '✕', pending: '…' };

export function Checks({ report, ownKeys }: { report: ReceiptReport; ownKeys: boolean }) {
  const source =
    report.keys.source === 'file'
      ? 'The key is taken from the receipt itself. Compare its fingerprint with one that you trust, or drop in the signing keys.'
      : `Signatures are checked against the keys that ${ownKeys ? 'you dropped in' : 'this service publishes'}.`;
  const isNew = (id: string) =>
    report.keys.rotations?.some(({ newKeyId, confirmed }) => newKeyId === id && !confirmed);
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
              {titleOf(name)}: {result}
            </b>
            <span class="muted">{detail}</span>
          </li>
        ))}
      </ul>
      <div class="muted small">
        <p>{source}</p>
        {report.keys.used.map(({ id, fingerprint }) => (
          <p key={id}>
            {isNew(id) ? 'New key, to confirm: fingerprint' : 'Fingerprint'} <code>{fingerprint}</code>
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
