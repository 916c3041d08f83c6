import { Webhook } from 'standardwebhooks';
import request from 'supertest';
import { freePort } from '../../bench/support/processes';
import { openCasino } from '../../examples/casino/casino';
import { createPlayer, createWalletToken } from '../../examples/casino/players';
import { openStore, type Store } from '../../examples/casino/store';
import { Pitboss } from '../../src/client';
import { newSigningSecret } from '../../src/platform/outbound/signature';
import { describeInBrowser, scratchFolder, useCasino } from '../support';
import { shows, useBrowser } from '../support/browser';

const pitboss = useCasino();
const casino = {} as Awaited<ReturnType<typeof openCasino>>;
let store: Store;
beforeAll(async () => {
  store = await openStore(scratchFolder());
  const admin = new Pitboss({ baseUrl: pitboss.url, token: pitboss.admin.secret });
  Object.assign(casino, await openCasino(admin, store, await freePort()));
  // So that a busy machine causes no time-out.
  await admin.put('/v1/operator/wallet', { body: { url: `${casino.url}/wallet`, timeoutMs: 10_000 } });
});
afterAll(async () => {
  await casino.close();
  await store.close();
});

function post(path: string, body: object, secret: string) {
  const [text, now] = [JSON.stringify(body), new Date()];
  return request(casino.url)
    .post(path)
    .type('json')
    .set({
      'webhook-id': 'one',
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign('one', now, text),
    })
    .send(text);
}

describe('the example casino', () => {
  it('keeps an event once, and only if it is signed', async () => {
    const bets = [100, 0].map((returned) => ({ externalId: 'ada', staked: 200, returned }));
    const event = { type: 'round.finished', at: '2026-01-01T00:00:00Z', data: { roundId: 'one', bets } };
    const kept = async () => (await store.query(`SELECT net FROM results WHERE player_id = 'ada'`)).rows;
    await post('/webhook', event, newSigningSecret()).expect(401);
    await request(casino.url).post('/webhook').expect(401);
    expect(await kept()).toEqual([]);
    for (let count = 0; count < 2; count++) await post('/webhook', event, casino.webhookSecret).expect(204);
    expect(await kept()).toEqual([{ net: -300 }]);
  });

  it("takes no stake with an expired token, or with another player's", async () => {
    const [ada, bob] = [await createPlayer(store), await createPlayer(store)];
    const [expired, others] = [
      await createWalletToken(store, ada.id),
      await createWalletToken(store, bob.id),
    ];
    await store.query('UPDATE wallet_tokens SET expires_at = now() WHERE token = $1', [expired]);
    for (const walletToken of [expired, others]) {
      const debit = { externalId: ada.id, walletToken, currency: 'FUN', transactionId: 'one', amount: 100 };
      await post('/wallet/debit', debit, casino.walletSecret).expect(400, { code: 'token_expired' });
    }
  });
});

describeInBrowser("the example casino's lobby", () => {
  const browser = useBrowser(casino);

  it('leads into the frame, through a round on its wallet, a deposit and a reality check, and back', async () => {
    const page = await browser.open('/');
    const balance = page.getByLabel('Casino balance');
    const game = page.frameLocator('iframe');
    const press = (name: string | RegExp) => game.getByRole('button', { name }).click();
    await shows(balance, '100.00');
    await page.getByRole('button', { name: 'Private blackjack' }).click();

    await game.getByText('Stack the cards').click();
    await game.getByLabel('Cards to deal first').fill('TS 9H KD 9C');
    await press('Deal 1.00');
    await shows(balance, '99.00');
    await press(/^Stand/);
    await shows(balance, '101.00');
    await page.getByRole('button', { name: 'Deposit 100' }).click();
    await shows(balance, '201.00');

    await pitboss.passTime(300);
    await press('Deal 1.00');
    await shows(game.getByText('Reality check'), 'your net result is +1.00');
    await press('Continue');
    await game.getByRole('button', { name: 'Deal 1.00' }).waitFor();

    await game.getByRole('link', { name: 'Lobby' }).click();
    await shows(page.getByRole('listitem'), '+1.00');
    await shows(balance, '201.00');
    expect(await page.locator('iframe').isVisible()).toBe(false);
    expect(await pitboss.auditor.readAll('/v1/sessions')).toMatchObject([{ status: 'ended' }]);
    const calls = await pitboss.auditor.readAll('/v1/wallet-transactions');
    expect(calls.map(({ type, amount }) => `${type} ${amount}`)).toEqual(['credit 200', 'debit 100']);
  });
});
