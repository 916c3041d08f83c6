import type { Pitboss } from 'pitboss/client';
import { useState } from 'preact/hooks';
import type { SigningKey } from '../../src/core/verify/evidence';
import { explain } from '../shared/explain';
import { Failure, LoadFailure } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';
import { check, examineFile, fetchKeys, type Checked } from './evidence';
import { Replay } from './replay';
import type { OpenedFile } from './use-files';
import { judge, type FileSource } from './verdict';
import { Welcome } from './welcome';

interface Sources {
  api: Pitboss | null;
  ownKeys: SigningKey[] | null;
}

interface Result {
  name: string;
  /** Missing if the file could not be checked; then `error` says why. */
  checked?: Checked;
  error?: unknown;
}

/** Every file that was chosen, each with a verdict of its own. */
export function Dropped({ files, ...sources }: Sources & { files: OpenedFile[] }) {
  const loaded = useLoaded(() => checkAll(files, sources), [files, sources.api, sources.ownKeys]);
  // An earlier verdict must never stand beside another file.
  const results = loaded.loading ? undefined : loaded.value;
  return (
    <>
      <LoadFailure of={loaded} />
      {results ? <Results results={results} {...sources} /> : <Welcome of={loaded} />}
    </>
  );
}

async function checkAll(files: OpenedFile[], { api, ownKeys }: Sources): Promise<Result[]> {
  const keys = ownKeys ?? (api ? await fetchKeys(api) : undefined);
  const results: Result[] = [];
  for (const { name, receipt, error } of files) {
    // So that the page stays alive through a long list.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      results.push(error ? { name, error } : { name, checked: check(receipt, keys) });
    } catch (unreadable) {
      results.push({ name, error: unreadable });
    }
  }
  return results;
}

function Results({ results, ...sources }: Sources & { results: Result[] }) {
  const firstBad = results.findIndex(({ checked }) => !checked?.report.verified);
  const [index, setIndex] = useState(Math.max(firstBad, 0));
  const { name = '', checked, error } = results[index] ?? {};
  const several = results.length > 1;
  return (
    <>
      {several && <Overview results={results} index={index} onChoose={setIndex} />}
      <Failure error={error} />
      {checked && <One key={index} checked={checked} file={{ name, oneOfSeveral: several }} {...sources} />}
      {!checked && !several && <Welcome />}
    </>
  );
}

function One({ checked, file, api, ownKeys }: Sources & { checked: Checked; file: FileSource }) {
  const { value } = useLoaded(() => examineFile(checked, api), [checked, api]);
  return <Replay evidence={value ?? { ...checked, played: null }} ownKeys={ownKeys !== null} file={file} />;
}

interface OverviewProps {
  results: Result[];
  index: number;
  onChoose: (index: number) => void;
}

function Overview({ results, index, onChoose }: OverviewProps) {
  const rows = results.map(({ name, checked, error }) => ({
    name,
    ...(checked ? judge(checked.report) : { tone: 'bad', title: 'Not checked', summary: explain(error) }),
  }));
  const [tone, headline] = headlineOf(results);
  return (
    <section class={`notice verdict stack ${tone}`}>
      <h1 aria-live="polite">{headline}</h1>
      <ul class="files" aria-label="Files">
        {rows.map((row, at) => (
          <li key={at} aria-current={at === index || undefined}>
            <button class="link" onClick={() => onChoose(at)}>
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
  if (failed > 0) return ['bad', `${failed} of ${all} files failed`];
  if (reports.length < all) return ['bad', `${all - reports.length} of ${all} files could not be checked`];
  if (reports.every((report) => judge(report).tone === 'good'))
    return ['good', `All ${all} receipts are verified`];
  return ['', `No check failed in ${all} receipts`];
}
