// Installs the package in an empty folder, as a user would, and uses it: from its tarball, or with --git from
// this repository's last commit. It needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'pitboss-package-'));
const installed = join(folder, 'node_modules', 'pitboss');
const ownSettings = /^(PITBOSS_.*|DATABASE_URL|HOST|PORT|npm_config_local_prefix)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ownSettings.test(name)));

function run(program, args, options = {}) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(program, args, {
    cwd: folder,
    env,
    stdio,
    encoding: 'utf8',
    timeout: 900_000,
    ...options,
  });
}

function install() {
  const pack = () =>
    run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: root }).trim().split('\n').at(-1);
  const source = process.argv.includes('--git') ? `git+${pathToFileURL(root)}` : `./${pack()}`;
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source]);
  const strays = readdirSync(installed, { recursive: true }).filter((path) =>
    /spec\.|tsbuildinfo|^(src|web|\.)|^test.(?!fixtures($|.evidence-v1|.\w+-vectors))|^dist.(bench|\.)/.test(
      path,
    ),
  );
  assert.deepEqual(strays, [], 'The package holds files that no user needs.');
}

function checkManualLinks() {
  const docs = join(installed, 'docs');
  const missing = readdirSync(docs)
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => readFileSync(join(docs, name), 'utf8').match(/(?<=\]\()[^):#]+(?=[)#])/g) ?? [])
    .filter((path) => !existsSync(join(docs, path)));
  assert.deepEqual(missing, [], 'The manual links to files that the package lacks.');
}

function checkClient() {
  const loaded = run('node', [
    '-p',
    "require('pitboss').Pitboss.name + Object.keys(require.cache).join('\\n')",
  ]);
  assert.match(loaded, /^Pitboss/);
  const allowed = /pitboss.dist.src.(client|core)|openapi-fetch|eventsource-parser|^$/;
  assert.deepEqual(
    loaded.split('\n').filter((path) => !allowed.test(path)),
    [],
    'The client loads server code.',
  );

  const typed = `import { Pitboss, type Round } from 'pitboss/client';
    const api = new Pitboss({ baseUrl: '', token: '' });
    export const round: Promise<Round> = api.get('/v1/rounds/{id}', { path: { id: '' } });
    // @ts-expect-error An amount is a number.
    api.bet('', { bets: [{ amount: '1' }] });
    // @ts-expect-error The route needs its id.
    api.get('/v1/rounds/{id}');`;
  const files = ['typed.mts', 'typed.cts'];
  for (const file of files) writeFileSync(join(folder, file), typed);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  run('node', [tsc, '--noEmit', '--strict', '--module', 'nodenext', ...files], { stdio: 'inherit' });
}

async function checkService(url, key) {
  const manual = readFileSync(join(installed, 'docs', 'client.md'), 'utf8');
  writeFileSync(join(folder, 'bot.mjs'), /```js\n(.*?)```/s.exec(manual)[1]);
  const played = run('node', ['bot.mjs'], { env: { ...env, PITBOSS_URL: url, PITBOSS_KEY: key } });
  assert.match(played, /^([a-z]+ \S+\n){10}$/);

  const read = async (path) => {
    const response = await fetch(new URL(path, url));
    assert.equal(response.status, 200, `${path} answered ${response.status}.`);
    return response.text();
  };
  const { digest, intact } = JSON.parse(await read('/v1/version'));
  const method = /```sh\n(find .*?)```/s.exec(readFileSync(join(installed, 'docs', 'lab.md'), 'utf8'))[1];
  assert.deepEqual([digest, intact], [run('sh', ['-c', method], { cwd: installed }).slice(0, 64), true]);
  for (const page of ['/', '/play', '/replay', '/admin', '/play/demo']) {
    const assets = (await read(page)).match(/\/assets\/[^"]+/g);
    assert.ok(assets?.length > 1, `${page} names no script or style.`);
    for (const asset of assets) await read(asset);
  }
}

async function serve(use) {
  const key = randomBytes(20).toString('hex');
  const server = spawn(join(folder, 'node_modules', '.bin', 'pitboss'), ['serve'], {
    cwd: folder,
    env: { ...env, PORT: '0', PITBOSS_ADMIN_KEY: key },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 300_000,
  });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      if (line.includes('"msg":"listening"')) return await use(JSON.parse(line).url, key);
    }
    throw new Error('The server ended before it listened.');
  } finally {
    server.kill();
    await exited;
  }
}

try {
  install();
  checkManualLinks();
  checkClient();
  await serve(checkService);
  console.log(
    'The installed package plays rounds and serves its pages, and its client is typed and stands alone.',
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
