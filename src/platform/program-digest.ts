import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldTurn } from 'node:timers/promises';

// The manifest is what `sha256sum` prints for the program's files, and the digest is the manifest's own SHA-256.
// docs/lab.md gives the same as a shell command. The build runs this file too, so it loads nothing else.

export const MANIFEST = 'dist/SHA256SUMS';
const PARTS = ['dist/migrations', 'dist/src', 'dist/web'];

/** The manifest of the files as they are now. */
export async function manifestOf(root: string): Promise<string> {
  const paths = ['package.json'];
  for (const part of PARTS) paths.push(...(await filesUnder(root, part)));
  let manifest = '';
  for (const path of paths.sort()) {
    manifest += `${hashOfFile(join(root, path))}  ${path}\n`;
    // The files are small. Reading each at once costs far less than the thread pool, and requests go on in between.
    await yieldTurn();
  }
  return manifest;
}

export function digestOf(manifest: string): string {
  return hash('sha256', manifest);
}

/** The paths that were changed, added or removed. */
export function differences(expected: string, found: string): string[] {
  const [before, now] = [new Set(expected.split('\n')), new Set(found.split('\n'))];
  const lines = [...before, ...now].filter((line) => line && before.has(line) !== now.has(line));
  return [...new Set(lines.map((line) => line.replace(/^\S+ +/, '')))].sort();
}

function hashOfFile(path: string): string {
  try {
    return hash('sha256', readFileSync(path));
  } catch {
    return 'unreadable';
  }
}

/** Type declarations never run, and the package leaves most of them out. */
async function filesUnder(root: string, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) paths.push(...(await filesUnder(root, path)));
    else if (!path.endsWith('.d.ts')) paths.push(path);
  }
  return paths;
}
