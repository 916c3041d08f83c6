import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor } from '../../bench/support/processes';

/** Does `work` in the first worker that asks. The others wait for it, and fail if it has failed. */
export async function oncePerRun(name: string, work: () => Promise<void>) {
  const folder = join(process.env.PITBOSS_TEST_FOLDER, name);
  const [draft, outcome] = [join(folder, 'draft'), join(folder, 'outcome')];
  // This gives the path only to the caller that made the folder.
  if (mkdirSync(folder, { recursive: true })) {
    const failure = await work().then(
      () => '',
      (error) => String(error.stack ?? error),
    );
    writeFileSync(draft, failure);
    renameSync(draft, outcome);
  }
  await waitFor(name, () => existsSync(outcome));
  const failure = readFileSync(outcome, 'utf8');
  if (failure) throw new Error(failure);
}
