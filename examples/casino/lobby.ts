import type { FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify';
import { isProblem, type Pitboss } from 'pitboss/client';
import { createPlayer, createWalletToken, deposit, findPlayer, type Player } from './players';
import type { Store } from './store';

const REALITY_CHECK_SECONDS = 300;

interface Options {
  store: Store;
  pitboss: Pitboss;
  lobbyUrl: string;
}

/** What the lobby's page asks for. The key stays here: the browser gets only a launch's URL. */
export const lobbyRoutes: FastifyPluginCallback<Options> = (app, { store, pitboss, lobbyUrl }, done) => {
  /** Stands in for a login: a new browser is a new player. */
  async function playerOf(request: FastifyRequest, reply: FastifyReply): Promise<Player> {
    const known = await findPlayer(store, /\bcasino_player=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1]);
    if (known) return known;
    const player = await createPlayer(store);
    reply.header(
      'set-cookie',
      `casino_player=${player.cookie}; Path=/api; Max-Age=31536000; HttpOnly; SameSite=Strict`,
    );
    return player;
  }

  app.get('/tables', async () => {
    const { data } = await pitboss.get('/v1/tables');
    const ours = data.filter(({ funding, status }) => funding === 'operator' && status === 'open');
    return ours.map(({ id, name }) => ({ id, name }));
  });

  app.get('/account', async (request, reply) => {
    const { id, balance } = await playerOf(request, reply);
    const latest = 'SELECT net, at FROM results WHERE player_id = $1 ORDER BY at DESC LIMIT 10';
    return { balance, results: (await store.query(latest, [id])).rows };
  });

  app.post('/deposits', async (request, reply) => {
    await deposit(store, (await playerOf(request, reply)).id);
    return {};
  });

  app.post<{ Params: { tableId: string } }>('/tables/:tableId/launches', async (request, reply) => {
    const { id: externalId } = await playerOf(request, reply);
    const { url, playerId } = await pitboss.post('/v1/launches', {
      body: {
        externalId,
        tableId: request.params.tableId,
        walletToken: await createWalletToken(store, externalId),
        lobbyUrl,
        cashierUrl: `${lobbyUrl}/#cashier`,
      },
    });
    const body = { realityCheckSeconds: REALITY_CHECK_SECONDS };
    await pitboss.patch('/v1/players/{id}', { path: { id: playerId }, body });
    return { url };
  });

  // Such as a closed table, or a player who has excluded themselves.
  app.setErrorHandler((error, _, reply) =>
    isProblem(error)
      ? reply.code(error.problem.status).send({ message: error.problem.title })
      : reply.send(error),
  );
  done();
};
