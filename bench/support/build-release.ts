import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from './instance';

const CACHE = join(PROJECT_ROOT, '.cache', 'releases');

const run = (cwd: string, program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd });

export const programIn = (root: string) => join(root, 'dist', 'src', 'cli', 'main.js');

/** Builds a commit of this repository with its own dependencies, once, and gives its folder. */
export async function buildRelease(commit: string): Promise<string> {
  const root = join(CACHE, commit);
  if (existsSync(programIn(root))) return root;
  await run(PROJECT_ROOT, 'git', 'cat-file', '-e', `${commit}^{commit}`).catch((cause: unknown) => {
    throw new Error(
      `The release is built from commit ${commit}, which git cannot find here. ` +
        'Use a full clone, or run "git fetch --unshallow" in a shallow one.',
      { cause },
    );
  });

  // Built aside and then moved, so that an interrupted build is never taken for a whole one.
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${root}.draft-`);
  try {
    await run(PROJECT_ROOT, 'git', 'archive', `--output=${join(draft, 'source.tar')}`, commit);
    await run(draft, 'tar', '-xf', 'source.tar');
    await run(draft, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline');
    await run(draft, 'npm', 'run', 'build');
    // Another run may have been quicker.
    if (!existsSync(programIn(root))) renameSync(draft, root);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return root;
}
