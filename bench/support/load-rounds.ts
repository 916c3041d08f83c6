import { randomUUID } from 'node:crypto';
import { Authenticator } from '../../src/access/authenticator';
import { createApp } from '../../src/app';
import { viewRound } from '../../src/core/engine/view';
import { betCommand } from '../../src/games/play/commands';
import { decide } from '../../src/games/play/decide';
import { Move } from '../../src/games/play/move';
import type { Conflict } from '../../src/games/store/commit';
import { GameReader } from '../../src/games/store/game-reader';
import { GameWriter } from '../../src/games/store/game-writer';
import { Clock } from '../../src/platform/clock/clock';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { claimOf } from '../../src/platform/idempotency/claim';
import { BET, nextAction, seatPlayers, variablesFor } from './floor';
import { queryOnce } from './postgres';
import { waitFor } from './processes';

const PLAYERS = 200;
/** The sweeper holds a game now and then, and on a busy machine a statement may wait too long. */
const PASSING: Conflict[] = ['game_locked', 'statement_failed', 'date_passed'];
/** For each player. */
const MOST_RETRIES = 1000;

/**
 * Adds rounds to a database through the service's own engine, signing and commit. To be quick it leaves out HTTP, and
 * commits each round as one move. Afterwards an instance with `variablesFor` can serve the database.
 */
export async function loadRounds(
  databaseUrl: string,
  rounds: number,
  onProgress?: (played: number) => void,
  players = PLAYERS,
): Promise<{ tableId: string }> {
  const app = await createApp(loadConfig({ ...variablesFor(databaseUrl), PITBOSS_LOG_LEVEL: 'silent' }));
  try {
    await app.listen(0, '127.0.0.1');
    const { tableId, seats } = await seatPlayers(await app.getUrl(), Math.min(players, rounds));
    const [clock, writer] = [app.get(Clock), app.get(GameWriter)];
    let started = 0;
    const playOn = async (secret: string) => {
      const token = await app.get(Authenticator).bearer(secret);
      if (token?.role !== 'player') throw new Error('A new session has no token.');
      const read = async () => (await app.get(GameReader).read(app.get(Database), token)).game;
      let game = await read();
      let retries = 0;
      while (started < rounds) {
        if (++started % 10_000 === 0) onProgress?.(started);
        const claim = claimOf(randomUUID(), token.sessionId, 'load', {});
        const move = new Move(game, clock.now());
        playRound(move, token.sessionId);
        const { conflict } = await writer.commitOptimistic(move, { token, claim });
        if (!conflict) continue;
        if (!PASSING.includes(conflict)) throw new Error(`A round was turned down: ${conflict}.`);
        if (++retries > MOST_RETRIES) throw new Error(`Rounds keep being turned down: ${conflict}.`);
        game = await read();
        started--;
      }
    };
    await Promise.all(seats.map(({ token }) => playOn(token)));
    await waitForLog(databaseUrl);
    return { tableId };
  } finally {
    await app.close();
  }
}

function playRound(move: Move, sessionId: string): void {
  decide(move, betCommand(sessionId, { bets: [{ amount: BET }] }));
  for (;;) {
    const next = move.round && nextAction(viewRound(move.round, null));
    if (!move.round || !next) return;
    const { decisionId, type: action } = next;
    decide(move, { type: 'act', sessionId, roundId: move.round.id, decisionId, action, amount: null });
  }
}

/** Waits until every record is in the Merkle log. */
export async function waitForLog(databaseUrl: string): Promise<void> {
  const isEmpty = async () =>
    (await queryOnce(databaseUrl, 'SELECT FROM unlogged_records LIMIT 1')).length === 0;
  await waitFor('the log to catch up', isEmpty, 600_000);
}
