import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LATEST_VERSION } from '../core/formats/versions';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { LOCK_TIMEOUT, sqlState } from '../platform/database/database-errors';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Problem } from '../platform/problems/problem';
import { Repeater } from '../platform/repeater';
import { GamesService } from './games.service';
import type { GameKey } from './store/game-rows';

/** Shorter than the shortest timer, so every deadline is seen before it falls, whichever instance set it. */
const LOOK_EVERY_MS = 500;
const BUSY_PAUSE_MS = 20;
const STUCK_PAUSE_MS = 100;
const SWEEPERS = 3;
const GAMES_PER_SWEEP = 60;
/** A game that cannot be settled is left for a time, which doubles with each try, so that it holds up no other. */
const RETRY_MS = { first: 100, longest: 10_000 };
const LOCK_WAIT_MS = 20;

const NEXT_WAKE = { name: 'next_wake', text: 'SELECT min(wake_at) AS wake FROM games' };

/** Skips halted games, and operators that need a newer program. */
const WAKE_TIME_PASSED = `wake_at <= $1 AND NOT halted AND NOT play_is_halted() AND (
  SELECT least_version <= ${LATEST_VERSION} FROM operators WHERE id = operator_id)`;
const RESCHEDULE_NOT_DUE = `
  UPDATE games SET wake_at = due_at WHERE id = ANY (ARRAY (
    SELECT id FROM games WHERE ${WAKE_TIME_PASSED} AND due_at > $1 LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED))`;
/** Operators take turns, and each one's oldest deadline comes first. */
const DUE = `
  SELECT operator_id AS "operatorId", id AS "gameId" FROM games
  WHERE ${WAKE_TIME_PASSED} AND due_at <= $1 AND id <> ALL ($2)
  ORDER BY row_number() OVER (PARTITION BY operator_id ORDER BY wake_at) LIMIT ${GAMES_PER_SWEEP}`;
const TAKE =
  'SELECT FROM games WHERE operator_id = $1 AND id = $2 AND due_at <= $3 FOR NO KEY UPDATE SKIP LOCKED';

/** Acts on deadlines. Every instance sweeps; the game's lock makes each deadline fire once. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly repeater: Repeater;
  private readonly stuck = new LRUCache<string, { pauseMs: number; untilMs: number }>({
    max: 10_000,
    ttl: 2 * RETRY_MS.longest,
  });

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
          'SELECT count(*) FROM games WHERE wake_at IS NOT NULL AND due_at < $1',
          [new Date(clock.now() - 1000)],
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
    const [next] = await this.database.query<{ wake: Date | null }>(NEXT_WAKE);
    const now = this.clock.date();
    const waitMs = (next?.wake?.getTime() ?? Infinity) - now.getTime();
    if (waitMs > 0) return Math.min(waitMs + 1, LOOK_EVERY_MS);

    const skipped = [...this.stuck].filter(([, { untilMs }]) => untilMs > now.getTime()).map(([id]) => id);
    const due = await this.database.plainTransaction(async (tx) => {
      // A move that puts a deadline off leaves wake_at as it was, so most games wake with nothing due.
      await tx.query(RESCHEDULE_NOT_DUE, [now]);
      return tx.query<GameKey>(DUE, [now, skipped]);
    });
    const pauseMs = due.length > 0 ? BUSY_PAUSE_MS : STUCK_PAUSE_MS;
    const settleAll = async () => {
      for (let key; (key = due.shift());) await this.settle(key);
    };
    const sweepers = await Promise.allSettled(Array.from({ length: SWEEPERS }, settleAll));
    for (const sweeper of sweepers) if (sweeper.status === 'rejected') throw sweeper.reason;
    return pauseMs;
  }

  private async settle(key: GameKey): Promise<void> {
    const { operatorId, gameId } = key;
    try {
      const settled = await this.database.transaction(async (tx) => {
        await tx.query(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`);
        const taken = await tx.query(TAKE, [operatorId, gameId, this.clock.date()]);
        return taken.length > 0 && this.games.lock(tx, key);
      });
      if (settled) return void this.stuck.delete(gameId);
    } catch (error) {
      if (!(error instanceof Problem)) this.log.error({ gameId, error }, 'a deadline could not be settled');
      else if (sqlState(error) !== LOCK_TIMEOUT) throw error;
    }
    const pauseMs = Math.min(2 * (this.stuck.get(gameId)?.pauseMs ?? RETRY_MS.first / 2), RETRY_MS.longest);
    this.stuck.set(gameId, { pauseMs, untilMs: this.clock.now() + pauseMs });
  }
}
