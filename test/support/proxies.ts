import { spawn, type ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, hasEnded, stopProcess, waitFor } from '../../bench/support/processes';
import { scratchFolder } from './database';
import { programPath } from './needs';
import { readPage } from './manual';

const MANUAL = readPage('operations.md');
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path .;`);

const PROXIES = {
  nginx: {
    language: 'nginx',
    args: (folder) => ['-p', folder, '-c', 'config', '-e', 'stderr'],
    config: (port, block) => `daemon off; master_process off; pid pid; events {}
      http { access_log off; ${TEMPORARY.join(' ')} server { listen 127.0.0.1:${port}; ${block} } }`,
  },
  caddy: {
    language: 'caddyfile',
    args: () => ['run', '--adapter', 'caddyfile', '--config', 'config'],
    config: (port, block) => `{\nadmin off\n}\nhttp://127.0.0.1:${port} {\nbind 127.0.0.1\n${block}}\n`,
  },
};

/** A real proxy in front of `server`, set up as the manual says. Its `url` has the prefix. */
export function useProxy(name: keyof typeof PROXIES, server: { url: string }) {
  const { language, args, config } = PROXIES[name];
  const proxy = { url: '' };
  let child: ChildProcess;
  beforeAll(async () => {
    const [folder, port] = [scratchFolder(), await freePort()];
    const block = new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(MANUAL)[1];
    writeFileSync(
      join(folder, 'config'),
      config(port, block.replace('127.0.0.1:3000', new URL(server.url).host)),
    );
    const env = { HOME: folder };
    child = spawn(programPath(name), args(folder), { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    proxy.url = `http://127.0.0.1:${port}/blackjack`;
    await waitFor(name, () => {
      if (hasEnded(child)) throw new Error(`${name} did not start:\n${log}`);
      return fetch(`${proxy.url}/health/live`).catch(() => null);
    });
  });
  afterAll(() => child && stopProcess(child, 'SIGKILL'));
  return proxy;
}
