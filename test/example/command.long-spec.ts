import { join } from 'node:path';
import request from 'supertest';
import { PROJECT_ROOT } from '../../bench/support/instance';
import { freePort } from '../../bench/support/processes';
import { bodyOf, Casino, Instance, scratchFolder, Seat, waitFor } from '../support';

const MAIN = join(PROJECT_ROOT, 'dist/examples/casino/main.js');

describe('npm run casino', () => {
  const running: Instance[] = [];
  afterEach(() => Promise.all(running.splice(0).map((program) => program.stop())));

  async function start(folder: string) {
    const ports = { CASINO_PORT: String(await freePort()), PORT: '0' };
    const program = new Instance([], { CASINO_DIR: folder, DATABASE_URL: 'never read', ...ports }, [], MAIN);
    running.push(program);
    const [, url, pitbossUrl, key, secret, check] = await waitFor('the casino', () => {
      program.assertAlive();
      return /lobby: +(\S+).*tables: (\S+)\/admin.* key (\S+).*SECRET=(\S+) node \S+ (.*?)\n/s.exec(
        program.stdout,
      );
    });
    const pitboss = await new Casino().connect(pitbossUrl, key);
    // So that a busy machine causes no time-out.
    await bodyOf(pitboss.admin.put('/v1/operator/wallet', { url: `${url}/wallet`, timeoutMs: 10_000 }), 200);
    return { program, url, pitboss, secret, check: check.split(' ') };
  }

  it('passes the check that it prints, and keeps the money and the results of its rounds through a restart', async () => {
    const folder = scratchFolder();
    let casino = await start(folder);
    const checked = await Instance.run([...casino.check, '--timeout-ms', '10000'], {
      PITBOSS_WALLET_SECRET: casino.secret,
    });
    expect([checked.code, checked.stdout]).toEqual([0, expect.stringContaining('is 10000, as it was')]);

    const cookie = (await request(casino.url).get('/api/account')).get('set-cookie')[0].split(';')[0];
    const ask = (method: 'get' | 'post', path: string) =>
      bodyOf(request(casino.url)[method](`/api/${path}`).set('cookie', cookie), 200);
    const sit = async () => {
      const tables = await ask('get', 'tables');
      expect(tables.map(({ name }) => name)).toEqual(['Shared blackjack', 'Private blackjack']);
      const { url } = await ask('post', `tables/${tables[1].id}/launches`);
      const launch = new URLSearchParams(new URL(url).hash.slice(1)).get('launch');
      const answer = await casino.pitboss
        .as(launch)
        .post('/v1/launched-session', {})
        .set('idempotency-key', launch.slice(-40));
      return new Seat(casino.pitboss, answer.body);
    };
    const accountAfter = (rounds: number) =>
      waitFor('the wallet and the webhook', async () => {
        const pending = await casino.pitboss.auditor.readAll('/v1/wallet-transactions?status=pending');
        const { balance, results } = await ask('get', 'account');
        return pending.length === 0 && results.length === rounds && [balance, results.map(({ net }) => net)];
      });

    let seat = await sit();
    await seat.act(await seat.deal('6S 7H 5D TC 9S'), 'double');
    expect(await accountAfter(1)).toEqual([12_000, [2000]]);

    expect(await casino.program.stop()).toBe(0);
    casino = await start(folder);
    seat = await sit();
    await seat.act(await seat.deal('TS TH 8D TC', 500), 'stand');
    expect(await accountAfter(2)).toEqual([11_500, [-500, 2000]]);
  }, 400_000);
});
