import { join } from 'node:path';
import serveFiles from '@fastify/static';
import fastify from 'fastify';
import type { Pitboss } from 'pitboss/client';
import { lobbyRoutes } from './lobby';
import { setUp } from './set-up';
import type { Store } from './store';
import { walletRoutes } from './wallet';
import { webhookRoutes } from './webhook';

/** The page needs no build, so it is served from the sources. npm runs its scripts in the project's folder. */
const PAGE = join(process.cwd(), 'examples/casino/public');

export async function openCasino(admin: Pitboss, store: Store, port: number) {
  const url = `http://127.0.0.1:${port}`;
  const { walletSecret, webhookSecret, lobbyKey } = await setUp(admin, store, url);
  const app = fastify({ logger: { level: 'error' } });
  app.register(serveFiles, { root: PAGE });
  app.register(lobbyRoutes, { prefix: '/api', store, pitboss: admin.as(lobbyKey), lobbyUrl: url });
  app.register(walletRoutes, { prefix: '/wallet', store, secret: walletSecret });
  app.register(webhookRoutes, { prefix: '/webhook', store, secret: webhookSecret });
  await app.listen({ host: '127.0.0.1', port });
  return { url, walletSecret, webhookSecret, close: () => app.close() };
}
