import { Injectable } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { DatabaseMonitor } from '../platform/database/database-monitor';
import { Problem } from '../platform/problems/problem';
import { StartError } from '../platform/start-error';
import { GamesService } from './games.service';
import { recover } from './play/unattended';
import { GameReader, type GameKey } from './store/game-reader';

export interface Recovered {
  games: number;
  roundsVoided: number;
  shoesRetired: number;
}

const HALT_GAME = 'UPDATE games SET halted = $2 WHERE id = $1 AND halted <> $2';

/** Makes a restored database safe to play on. Running it twice does no harm, and instances may run meanwhile. */
@Injectable()
export class Recovery {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly monitor: DatabaseMonitor,
    private readonly reader: GameReader,
    private readonly games: GamesService,
  ) {}

  async run(): Promise<Recovered> {
    await this.halt();
    const { losses } = this.monitor;
    const live = await this.database.query<GameKey>(
      'SELECT operator_id AS "operatorId", id AS "gameId" FROM games WHERE wake_at IS NOT NULL OR halted ORDER BY id',
    );
    const recovered = { games: live.length, roundsVoided: 0, shoesRetired: 0 };
    const damaged: string[] = [];
    for (const key of live) {
      try {
        const types = await this.recoverGame(key);
        recovered.roundsVoided += types.filter((type) => type === 'round_finished').length;
        recovered.shoesRetired += types.filter((type) => type === 'shoe_retired').length;
      } catch (error) {
        if (error instanceof Problem && error.code === 'unavailable') throw error;
        await this.database.transaction((tx) => tx.query(HALT_GAME, [key.gameId, true]));
        damaged.push(`${key.gameId} of ${key.operatorId}: ${(error as Error).message}`);
      }
    }
    await this.resume(losses);
    if (damaged.length === 0) return recovered;
    throw new StartError(
      `Play goes on, but these games are damaged and stay halted. Mend them, and recover again.\n${damaged.join('\n')}`,
    );
  }

  /** Gives the types of the records that it has signed. */
  private recoverGame(key: GameKey): Promise<string[]> {
    return this.database.transaction(async (tx) => {
      await tx.query('SET LOCAL pitboss.recovering = on');
      await tx.query(HALT_GAME, [key.gameId, false]);
      // Not `games.lock`: that would first play overdue rounds out, with cards that may be known.
      return this.games.change(tx, await this.reader.lock(tx, key), (move) => {
        recover(move);
        return move.records.map(({ type }) => type);
      });
    });
  }

  /** So that nobody plays on a game that is not yet recovered, even if this is interrupted. */
  private halt(): Promise<void> {
    return this.database.transaction(async (tx) => {
      const [newer] = await tx.query<{ id: string }>('SELECT id FROM operators WHERE least_version > $1', [
        LATEST_VERSION,
      ]);
      if (newer)
        throw new StartError(`Operator ${newer.id} needs a later version of Pitboss. Recover with that one.`);
      await tx.query('UPDATE installation SET halted = true');
    });
  }

  /** The new time of recovery tells running instances that whatever they have lost is dealt with. */
  private resume(lossesAtStart: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      if (this.monitor.losses > lossesAtStart)
        throw new StartError('The database lost commits again during the recovery. Run it once more.');
      await tx.query(
        'UPDATE installation SET halted = false, recovered_at = greatest(recovered_at + 1, $1)',
        [this.clock.now()],
      );
    });
  }
}
