import type { FastifyPluginCallback } from 'fastify';
import type { components } from 'pitboss/client';
import { requireSignature } from './signatures';
import type { Store } from './store';

/** Keeps each player's result of each round, for the lobby to show. It moves no money: the wallet does that. */
export const webhookRoutes: FastifyPluginCallback<{ store: Store; secret: string }> = (
  app,
  { store, secret },
  done,
) => {
  requireSignature(app, secret);
  app.post<{ Body: components['schemas']['WebhookEvent'] }>('/', async ({ body: event }, reply) => {
    if (event.type === 'round.finished') {
      const nets = new Map<string, number>();
      for (const { externalId, staked, returned } of event.data.bets)
        nets.set(externalId, (nets.get(externalId) ?? 0) + returned - staked);
      // An event may come twice, and in any order.
      for (const [playerId, net] of nets) {
        const values = [playerId, event.data.roundId, net, event.at];
        await store.query('INSERT INTO results VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING', values);
      }
    }
    return reply.code(204).send();
  });
  done();
};
