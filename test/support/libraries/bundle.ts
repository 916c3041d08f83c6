import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../../bench/support/instance';
import LIBRARIES from './names.json';

const FOLDER = join(PROJECT_ROOT, 'node_modules', '.cache', 'pitboss');
const PRELOAD = join(__dirname, 'preload.js');
// The embedded database is WebAssembly. A process that lives for seconds gains nothing from optimising it.
const V8_OPTIONS = ['--liftoff-only'];

/** Node's options for a quick start of the built program. They need `bundleLibraries` first. */
export const QUICK_START = [...V8_OPTIONS, '--require', PRELOAD];

/** Makes the bundle that preload.js loads, unless there is one of these very libraries. */
export async function bundleLibraries() {
  const sources = [join(PROJECT_ROOT, 'node_modules', '.package-lock.json'), __filename, PRELOAD];
  const wanted = hash(
    'sha256',
    [process.version, LIBRARIES, sources.map((path) => readFileSync(path))].join(),
  );
  const stamp = join(FOLDER, 'stamp');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  const { build } = await import('rolldown');
  const input = join(PROJECT_ROOT, 'libraries.cjs');
  const code = `module.exports = { ${LIBRARIES.map((name) => `'${name}': () => require('${name}')`)} }`;
  await build({
    input,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? code : null),
      },
    ],
    platform: 'node',
    treeshake: false,
    // These look for files beside their own.
    external: [/^swagger-ui-dist/, 'pino'],
    // The libraries name many optional packages that are not installed.
    logLevel: 'silent',
    output: {
      file: join(FOLDER, 'libraries.js'),
      format: 'cjs',
      codeSplitting: false,
      dynamicImportInCjs: false,
      keepNames: true,
      comments: false,
    },
  });
  // V8 takes compiled code only from a process with the same options.
  execFileSync(process.execPath, [...V8_OPTIONS, PRELOAD]);
  writeFileSync(stamp, wanted);
}
