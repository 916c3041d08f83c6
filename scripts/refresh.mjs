// Installs and builds whatever is missing or stale. It runs before any dependency exists, so it uses none.
// With --dev the development tools are wanted even when the build is fresh.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['src', 'migrations', 'web', 'bench', 'examples'];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'nest-cli.json'];
const PROGRAM = 'dist/src/cli/main.js';
const STAMP = 'dist/.sources';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);
const packagesIn = (lockFile) => JSON.parse(read(lockFile) ?? '{}').packages ?? {};

function isInstalled(withTools) {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    if (path === '' || wanted.optional || (!withTools && (wanted.dev || wanted.devOptional))) return true;
    return installed[path]?.version === wanted.version && existsSync(path);
  });
}

function filesUnder(path) {
  if (!existsSync(path) || /(node_modules|[.-]spec\.ts)$/.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

// Contents, not times: a checkout or a copy changes the times of files at will.
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of [...SOURCES, ...SETTINGS].flatMap(filesUnder).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function npm(doing, command) {
  console.error(`${doing}…`);
  // Standard output is left to the server's log.
  if (spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error(`"npm ${command}" failed. Mend what it reports above, then try again.`);
  process.exit(1);
}

// The versions that can require ES modules, as some libraries need.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Pitboss needs Node.js 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const stale = !existsSync(PROGRAM) || read(STAMP) !== fingerprint();
if (!isInstalled(stale || process.argv.includes('--dev'))) {
  npm(
    'Installing dependencies',
    'install --no-save --include=dev --ignore-scripts --prefer-offline --loglevel=error',
  );
}
if (stale) {
  // The compiler would trust its notes of the last build, and not write a lost file again.
  rmSync(existsSync(PROGRAM) ? STAMP : 'dist', { recursive: true, force: true });
  const sources = fingerprint();
  npm('Building', 'run --silent build');
  writeFileSync(STAMP, sources);
}
