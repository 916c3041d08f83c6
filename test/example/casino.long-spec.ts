import { Webhook } from 'standardwebhooks';
import request from 'supertest';
import { freePort } from '../../bench/support/processes';
import { openCasino } from '../../examples/casino/casino';
import { createPlayer, createWalletToken } from '../../examples/casino/players';
import { openStore, type Store } from '../../examples/casino/store';
import { Pitboss } from '../../src/client';
import { newSigningSecret } from '../../src/platform/outbound/signature';
import { scratchFolder, useCasino } from '../support';

const pitboss = useCasino({ PITBOSS_ALLOW_PRIVATE_URLS: 'true' });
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
