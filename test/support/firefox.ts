import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stopProcess, waitFor } from '../../bench/support/processes';
import { scratchFolder } from './database';
import { connectMarionette } from './marionette';
import { describeWith, firefoxPath } from './needs';

const PATIENCE_MS = 120_000;
const SELECT_ALL = '\uE009a';
const PREFERENCES = {
  'marionette.port': 0,
  // With no name to look up, Firefox reaches none of its maker's services. The tests use 127.0.0.1.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'ui.prefersReducedMotion': 1,
};

/** One tab, and the little that a short run does in it. Elements are named by XPath, and waited for. */
export interface Tab {
  open(url: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  fill(xpath: string, text: string): Promise<unknown>;
  text(): Promise<string>;
}

export const describeInFirefox = describeWith('Firefox', firefoxPath);

/** Firefox for the tests of one `describe`. It is an ordinary one, and Playwright drives only its own build. */
export function useFirefox(): Tab {
  let child: ChildProcess | undefined;
  let marionette: Awaited<ReturnType<typeof connectMarionette>>;

  beforeAll(async () => {
    const profile = scratchFolder();
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    child = spawn(firefoxPath, ['--headless', '--marionette', '--no-remote', '--profile', profile], {
      stdio: 'ignore',
      env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' },
    });
    const portFile = join(profile, 'MarionetteActivePort');
    const readPort = () => existsSync(portFile) && Number(readFileSync(portFile, 'utf8'));
    marionette = await connectMarionette(await waitFor('Firefox to start', readPort, PATIENCE_MS));
    await marionette.send('NewSession', { timeouts: { implicit: PATIENCE_MS } });
  }, 2 * PATIENCE_MS);

  afterAll(async () => {
    marionette?.close();
    if (child) await stopProcess(child, 'SIGTERM');
  });

  async function on(xpath: string, command: string, parameters = {}) {
    const [id] = Object.values(await marionette.send('FindElement', { using: 'xpath', value: xpath }));
    return marionette.send(command, { id, ...parameters });
  }

  return {
    open: (url) => marionette.send('Navigate', { url }),
    click: (xpath) => on(xpath, 'ElementClick'),
    async fill(xpath, text) {
      for (const keys of [SELECT_ALL, text]) await on(xpath, 'ElementSendKeys', { text: keys });
    },
    text: () => marionette.send('ExecuteScript', { script: 'return document.body.textContent', args: [] }),
  };
}
