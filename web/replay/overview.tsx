import { explain } from '../shared/explain';
import type { Checked } from './evidence';
import { judge } from './judge';

export interface Result {
  name: string;
  /** Missing if the file could not be checked; then `error` says why. */
  checked?: Checked;
  error?: unknown;
}

interface Props {
  results: Result[];
  /** The index of the file that is open. */
  open: number;
  onChoose: (index: number) => void;
}

/** The verdict on several files: one for all, and one for each. */
export function Overview({ results, open, onChoose }: Props) {
  const rows = results.map(({ name, checked, error }) => ({
    name,
    ...(checked ? judge(checked.report) : { tone: 'bad', title: 'Not checked', summary: explain(error) }),
  }));
  const [tone, headline] = headlineOf(results);
  return (
    <section class={`notice verdict stack ${tone}`}>
      <h1 aria-live="polite">{headline}</h1>
      <ul class="files" aria-label="Files">
        {rows.map((row, index) => (
          <li key={index} aria-current={index === open || undefined}>
            <button class="link" onClick={() => onChoose(index)}>
              <bdi>{row.name}</bdi>
            </button>{' '}
            <b class={row.tone || 'muted'} title={row.summary}>
              {row.title}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Goes by the worst of the files. */
function headlineOf(results: Result[]): [tone: string, headline: string] {
  const reports = results.flatMap(({ checked }) => checked?.report ?? []);
  const failed = reports.filter(({ verified }) => !verified).length;
  const all = results.length;
  const unchecked = all - reports.length;
  const others = unchecked > 0 ? `, and ${unchecked} could not be checked` : '';
  if (failed > 0) return ['bad', `${failed} of ${all} files failed${others}`];
  if (unchecked > 0) return ['bad', `${unchecked} of ${all} files could not be checked`];
  const leaked = reports.filter(({ keys }) => keys.warning).length;
  if (leaked > 0) return ['bad', `${leaked} of ${all} receipts rest on a leaked key`];
  if (reports.every((report) => judge(report).tone === 'good'))
    return ['good', `All ${all} receipts are verified`];
  return ['', `No check failed in ${all} receipts`];
}
