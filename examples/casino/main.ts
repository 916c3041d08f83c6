import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Pitboss } from 'pitboss/client';
import { openCasino } from './casino';
import { createPlayer, createWalletToken, CURRENCY } from './players';
import { kept, openStore } from './store';

// Runs the casino beside a Pitboss of its own. A real casino would run that apart, and need none of this file.

const { CASINO_PORT = '4000', CASINO_DIR = '.casino', PORT = '4001' } = process.env;

/** On the embedded database, whatever the environment says. */
function startPitboss(adminKey: string) {
  const env = { PORT, PITBOSS_ADMIN_KEY: adminKey, PITBOSS_DATA_DIR: join(CASINO_DIR, 'pitboss') };
  const child = spawn(process.execPath, [join(__dirname, '../../src/cli/main.js'), 'serve'], { env });
  process.on('exit', () => child.kill());
  let words = '';
  child.stderr.on('data', (text) => (words += text));
  const url = new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      if (line.includes('"msg":"listening"')) resolve((JSON.parse(line) as { url: string }).url);
    });
    child.on('close', () => reject(new Error(`Pitboss did not start.\n${words}`)));
  });
  return { child, url };
}

async function main(): Promise<void> {
  mkdirSync(CASINO_DIR, { recursive: true, mode: 0o700 });
  const store = await openStore(join(CASINO_DIR, 'store'));
  const adminKey = await kept(store, 'admin key', () => randomBytes(32).toString('hex'));
  const pitboss = startPitboss(adminKey);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => pitboss.child.kill());
  const baseUrl = await pitboss.url;
  const ended = once(pitboss.child, 'close');
  const casino = await openCasino(new Pitboss({ baseUrl, token: adminKey }), store, Number(CASINO_PORT));

  const tester = await kept(store, 'test player', async () => (await createPlayer(store)).id);
  const token = await createWalletToken(store, tester);
  console.log(`
The lobby:  ${casino.url}
The tables: ${baseUrl}/admin, with the key ${adminKey}

To check its wallet:
PITBOSS_WALLET_SECRET=${casino.walletSecret} node dist/src/cli/main.js wallet check ${casino.url}/wallet --player ${tester} --token ${token} --currency ${CURRENCY}
`);

  // Pitboss stops first, so that its last calls still find the wallet.
  [process.exitCode] = (await ended) as [number];
  await casino.close();
  await store.close();
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
