import type { Pitboss } from 'pitboss/client';
import { useState } from 'preact/hooks';
import type { SigningKey } from '../../src/core/verify/evidence';
import { Failure, LoadFailure } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';
import { check, examineFile, fetchKeys, type Checked } from './evidence';
import { Overview, type Result } from './overview';
import { Replay } from './replay';
import type { OpenedFile } from './use-files';
import type { FileSource } from './verdict';
import { Welcome } from './welcome';

interface Sources {
  api: Pitboss | null;
  ownKeys: SigningKey[] | null;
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
      {several && <Overview results={results} open={index} onChoose={setIndex} />}
      <Failure error={error} />
      {checked && (
        <FileReplay key={index} checked={checked} file={{ name, oneOfSeveral: several }} {...sources} />
      )}
      {!checked && !several && <Welcome />}
    </>
  );
}

function FileReplay({ checked, file, api, ownKeys }: Sources & { checked: Checked; file: FileSource }) {
  const { value } = useLoaded(() => examineFile(checked, api), [checked, api]);
  return <Replay evidence={value ?? { ...checked, played: null }} ownKeys={ownKeys !== null} file={file} />;
}
