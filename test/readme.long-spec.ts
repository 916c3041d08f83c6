import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { environmentWith, PROJECT_ROOT } from '../bench/support/instance';
import { hasEnded } from '../bench/support/processes';
import { newEmbeddedDatabase, waitFor } from './support';

const readme = readFileSync(join(PROJECT_ROOT, 'README.md'), 'utf8');

it("plays and replays a round with the README's very commands, and a signal to npm stops the server", async () => {
  expect(readme).toMatch(/^npm start\b/m);
  const [, commands, promise] = /```bash\n([^]*?)```\s+(It prints .*)/.exec(readme);
  const unset = { PITBOSS_ADMIN_KEY: undefined, PITBOSS_LOG_LEVEL: undefined, PITBOSS_RATE_LIMIT: undefined };
  const npm = spawn('npm', ['start'], {
    cwd: PROJECT_ROOT,
    env: environmentWith({ ...(await newEmbeddedDatabase()), ...unset }),
  });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
  // The pipes close only once the server, which shares them with npm, has gone too.
  const closed = once(npm, 'close');
  try {
    const [, URL] = await waitFor('the server', () => {
      if (hasEnded(npm)) throw new Error(output);
      return /"url":"(.*?)"/.exec(output);
    });
    const [KEY] = /pbk_[\w-]+/.exec(output);
    const env = environmentWith({ URL, KEY, FORCE_COLOR: undefined });
    const { stdout } = await promisify(execFile)('bash', ['-e', '-o', 'pipefail', '-c', commands], { env });
    expect(stdout.trim().split('\n')).toEqual(promise.match(/(?<=`)\w+(?=`)/g));
  } finally {
    npm.kill('SIGTERM');
    await closed;
  }
  expect(output).toContain('"msg":"stopping"');
}, 240_000);
