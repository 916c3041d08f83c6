import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Problem } from '../platform/problems/problem';
import { Repeater } from '../platform/repeater';
import { GamesService } from './games.service';
import type { GameKey } from './store/game-reader';

/** Shorter than the shortest timer, so every deadline is seen before it falls, whichever instance set it. */
const LOOK_EVERY_MS = 500;
const BUSY_PAUSE_MS = 20;
const SWEEPERS = 3;
const GAMES_PER_SWEEPER = 50;

const NEXT_WAKE = {
  name: 'next_wake',
  text: 'SELECT min(wake_at) AS wake, clock_timestamp() AS now FROM games',
};

/** Skips operators that need a newer program. */
const WAKE_TIME_PASSED = `wake_at <= now() AND (SELECT least_version FROM operators WHERE id = operator_id) <= ${LATEST_VERSION}`;
const RESCHEDULE_NOT_DUE = `
  UPDATE games SET wake_at = due_at WHERE id = ANY (ARRAY (
    SELECT id FROM games WHERE ${WAKE_TIME_PASSED} AND due_at > now() LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED))`;
const NEXT_DUE = `
  SELECT operator_id AS "operatorId", id AS "gameId" FROM games
  WHERE ${WAKE_TIME_PASSED} AND due_at <= now() ORDER BY wake_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
const RETRY_LATER = `
  UPDATE games SET wake_at = now() + interval '10 seconds' WHERE operator_id = $1 AND id = $2 AND wake_at IS NOT NULL`;

/** Acts on deadlines. Every instance sweeps; the game's lock makes each deadline fire once. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly repeater: Repeater;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly games: GamesService,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    this.repeater = new Repeater('sweeping deadlines', log, () => this.sweep());
    metrics.gauge(
      'pitboss_overdue_deadlines',
      'Games whose deadline passed more than a second ago.',
      async () => {
        const [row] = await database.query<{ count: number }>(
          `SELECT count(*) FROM games WHERE wake_at IS NOT NULL AND due_at < now() - interval '1 second'`,
        );
        return row?.count ?? 0;
      },
    );
  }

  onApplicationBootstrap(): void {
    this.repeater.runWithin(0);
  }

  onModuleDestroy(): Promise<void> {
    return this.repeater.stop();
  }

  private async sweep(): Promise<number> {
    const askedMs = Date.now();
    const [next] = await this.database.query<{ wake: Date | null; now: Date }>(NEXT_WAKE);
    if (!next) return LOOK_EVERY_MS;
    this.clock.adjust(next.now.getTime(), askedMs);
    const waitMs = next.wake ? next.wake.getTime() - next.now.getTime() : Infinity;
    if (waitMs > 0) return Math.min(waitMs + 1, LOOK_EVERY_MS);

    // A move that puts a deadline off leaves wake_at as it was, so most games wake with nothing due.
    await this.database.transaction((tx) => tx.query(RESCHEDULE_NOT_DUE));
    const sweepers = await Promise.allSettled(Array.from({ length: SWEEPERS }, () => this.settleSome()));
    for (const sweeper of sweepers) if (sweeper.status === 'rejected') throw sweeper.reason;
    return BUSY_PAUSE_MS;
  }

  private async settleSome(): Promise<void> {
    for (let count = 0; count < GAMES_PER_SWEEPER; count++) if (!(await this.settleOne())) return;
  }

  /** False when nothing more is due. */
  private async settleOne(): Promise<boolean> {
    let due: GameKey | undefined;
    try {
      await this.database.transaction(async (tx) => {
        [due] = await tx.query<GameKey>(NEXT_DUE);
        if (due) await this.games.lock(tx, due);
      });
    } catch (error) {
      if (!due || error instanceof Problem) throw error;
      // A game that cannot be settled goes to the back, so that it does not hold up the others.
      const { operatorId, gameId } = due;
      this.log.error({ gameId, error }, 'a deadline could not be settled');
      await this.database.transaction((tx) => tx.query(RETRY_LATER, [operatorId, gameId]));
    }
    return due !== undefined;
  }
}
