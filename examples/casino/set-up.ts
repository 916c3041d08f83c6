import type { Pitboss } from 'pitboss/client';
import { CURRENCY } from './players';
import { kept, type Store } from './store';

const TABLES = [
  { name: 'Private blackjack', seating: 'private' },
  { name: 'Shared blackjack', seating: 'shared' },
] as const;

/** Tells Pitboss where the casino is. It is safe to run at every start, also at another address. */
export async function setUp(admin: Pitboss, store: Store, casinoUrl: string) {
  await admin.patch('/v1/operator', { body: { frameOrigins: [casinoUrl] } });

  // Each secret is shown once, when it is made.
  const wallet = { url: `${casinoUrl}/wallet` };
  const walletSecret = await kept(store, 'wallet secret', async () => {
    return (await admin.put('/v1/operator/wallet', { body: { ...wallet, rotateSecret: true } })).secret!;
  });
  await admin.put('/v1/operator/wallet', { body: wallet });

  const url = `${casinoUrl}/webhook`;
  const id = await kept(store, 'webhook', async () => {
    return (await admin.post('/v1/webhooks', { body: { url, types: ['round.finished'] } })).id;
  });
  const webhookSecret = await kept(store, 'webhook secret', async () => {
    return (await admin.patch('/v1/webhooks/{id}', { path: { id }, body: { rotateSecret: true } })).secret!;
  });
  await admin.patch('/v1/webhooks/{id}', { path: { id }, body: { url } });

  for (const table of TABLES) {
    const body = { ...table, funding: 'operator', currency: CURRENCY, minBet: 100, maxBet: 5000 } as const;
    await kept(store, table.name, async () => (await admin.post('/v1/tables', { body })).id);
  }

  // The lobby gets a key that can seat players, and cannot change a table.
  const lobbyKey = await kept(store, 'lobby key', async () => {
    return (await admin.post('/v1/keys', { body: { role: 'operator', name: 'Lobby' } })).secret;
  });
  return { walletSecret, webhookSecret, lobbyKey };
}
