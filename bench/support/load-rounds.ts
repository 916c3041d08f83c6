import { randomUUID } from 'node:crypto';
import { Authenticator } from '../../src/access/authenticator';
import { createApp } from '../../src/app';
import { viewRound } from '../../src/core/engine/view';
import { GamesService } from '../../src/games/games.service';
import { placeBets } from '../../src/games/play/bets';
import type { Seat } from '../../src/games/play/game-state';
import type { Move } from '../../src/games/play/move';
import { run } from '../../src/games/play/rounds';
import { loadConfig } from '../../src/platform/config';
import { claimOf } from '../../src/platform/idempotency/claim';
import { BET, nextAction, seatPlayers, variablesFor } from './floor';
import { queryOnce } from './postgres';
import { waitFor } from './processes';

const PLAYERS = 200;

/**
 * Adds rounds to a database through the service's own engine, signing and commit. To be quick it leaves out HTTP, and
 * commits each round as one move. Afterwards an instance with `variablesFor` can serve the database.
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
      while (started < rounds) {
        if (++started % 10_000 === 0) onProgress?.(started);
        const claim = claimOf(randomUUID(), token.sessionId, 'load', {});
        await games.play({ token, claim, decide: playRound, answer: () => null });
      }
    };
    await Promise.all(seats.map(({ token }) => playOn(token)));
    await waitForLog(databaseUrl);
    return { tableId };
  } finally {
    await app.close();
  }
}

function playRound(move: Move, seat: Seat): void {
  placeBets(move, seat, { bets: [{ amount: BET }] });
  for (;;) {
    const next = move.round && nextAction(viewRound(move.round, null));
    if (!next) return;
    run(move, {
      type: 'act',
      sessionId: seat.sessionId,
      decisionId: next.decisionId,
      action: next.type,
      amount: null,
    });
  }
}

/** Waits until every record is in the Merkle log. */
export async function waitForLog(databaseUrl: string): Promise<void> {
  const isEmpty = async () =>
    (await queryOnce(databaseUrl, 'SELECT FROM unlogged_records LIMIT 1')).length === 0;
  await waitFor('the log to catch up', isEmpty, 600_000);
}
