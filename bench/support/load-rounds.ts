import { randomUUID } from 'node:crypto';
import { Authenticator } from '../../src/access/authenticator';
import { createApp } from '../../src/app';
import { viewRound } from '../../src/core/engine/view';
import { GamesService, type Play } from '../../src/games/games.service';
import { placeBets } from '../../src/games/play/bets';
import { run } from '../../src/games/play/rounds';
import { loadConfig } from '../../src/platform/config';
import { claimOf } from '../../src/platform/idempotency/claim';
import { BET, nextAction, seatPlayers, variablesFor } from './floor';
import { queryOnce } from './postgres';
import { waitFor } from './processes';

const PLAYERS = 200;

/**
 * Adds rounds to a database through the service's own engine, signing and commit, with an idempotency
 * record for each move; only HTTP is left out. Afterwards an instance with `variablesFor` can serve it.
 */
export async function loadRounds(
  databaseUrl: string,
  rounds: number,
  onProgress?: (played: number) => void,
): Promise<{ tableId: string }> {
  const app = await createApp(loadConfig({ ...variablesFor(databaseUrl), PITBOSS_LOG_LEVEL: 'silent' }));
  try {
    await app.listen(0, '127.0.0.1');
    const { tableId, seats } = await seatPlayers(await app.getUrl(), Math.min(PLAYERS, rounds));
    const games = app.get(GamesService);
    let started = 0;
    const playOn = async (secret: string) => {
      const token = await app.get(Authenticator).bearer(secret);
      if (token?.role !== 'player') throw new Error('A new session has no token.');
      const { sessionId } = token;
      const play = async (decide: Play<unknown>['decide']) => {
        const claim = claimOf(randomUUID(), sessionId, 'load', {});
        const played = await games.play({
          token,
          claim,
          decide,
          answer: ({ round }) => round && nextAction(viewRound(round, null)),
        });
        return 'answer' in played ? played.answer : null;
      };
      while (started < rounds) {
        if (++started % 10_000 === 0) onProgress?.(started);
        let next = await play((move, seat) => placeBets(move, seat, { bets: [{ amount: BET }] }));
        while (next) {
          const { decisionId, type: action } = next;
          next = await play((move) =>
            run(move, { type: 'act', sessionId, decisionId, action, amount: null }),
          );
        }
      }
    };
    await Promise.all(seats.map(({ token }) => playOn(token)));
    await waitForLog(databaseUrl);
    return { tableId };
  } finally {
    await app.close();
  }
}

/** Waits until every record is in the Merkle log. */
export async function waitForLog(databaseUrl: string): Promise<void> {
  const isEmpty = async () =>
    (await queryOnce(databaseUrl, 'SELECT FROM unlogged_records LIMIT 1')).length === 0;
  await waitFor('the log to catch up', isEmpty, 600_000);
}
