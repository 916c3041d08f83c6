import type { ComponentChildren } from 'preact';
import type { Receipt } from '../../src/core/verify/evidence';
import { mayBeRewritten } from '../../src/core/verify/receipt';
import { REWRITE_ADVICE } from '../../src/core/verify/rewritten';
import { saveAs } from '../shared/save-as';
import type { Evidence } from './evidence';
import { judge } from './judge';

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
  const unsigned = mayBeRewritten(report);
  const save = () =>
    saveAs(`${report.roundId ?? 'round'}.receipt.json`, 'application/json', JSON.stringify(receipt));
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
        <button onClick={save}>Save the receipt</button>
        {children}
      </div>
    </section>
  );
}
