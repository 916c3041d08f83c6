import { Injectable } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { StartError } from '../platform/start-error';
import { GamesService } from './games.service';
import { recover } from './play/unattended';
import { GameReader, type GameKey } from './store/game-reader';

export interface Recovered {
  games: number;
  roundsVoided: number;
  shoesRetired: number;
}

/** Makes a restored database safe to play on. Running it twice does no harm, and instances may run meanwhile. */
@Injectable()
export class Recovery {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly reader: GameReader,
    private readonly games: GamesService,
  ) {}

  async run(): Promise<Recovered> {
    await this.halt();
    const live = await this.database.query<GameKey>(
      'SELECT operator_id AS "operatorId", id AS "gameId" FROM games WHERE wake_at IS NOT NULL ORDER BY id',
    );
    const recovered = { games: live.length, roundsVoided: 0, shoesRetired: 0 };
    for (const key of live) {
      const records = await this.database.transaction(async (tx) => {
        await tx.query('SET LOCAL pitboss.recovering = on');
        // Not `games.lock`: that would first play overdue rounds out, with cards that may be known.
        return this.games.change(tx, await this.reader.lock(tx, key), (move) => {
          recover(move);
          return move.records;
        });
      });
      recovered.roundsVoided += records.filter(({ type }) => type === 'round_finished').length;
      recovered.shoesRetired += records.filter(({ type }) => type === 'shoe_retired').length;
    }
    await this.resume();
    return recovered;
  }

  /** So that nobody plays on a game that is not yet recovered, even if this is interrupted. */
  private halt(): Promise<void> {
    return this.database.transaction(async (tx) => {
      const [newer] = await tx.query<{ id: string }>('SELECT id FROM operators WHERE least_version > $1', [
        LATEST_VERSION,
      ]);
      if (newer)
        throw new StartError(`Operator ${newer.id} needs a later version of Pitboss. Recover with that one.`);
      await tx.query('UPDATE operators SET halted_at = $1 WHERE halted_at IS NULL', [this.clock.date()]);
    });
  }

  /** The new time of recovery tells running instances that whatever they have lost is dealt with. */
  private resume(): Promise<void> {
    return this.database.transaction(async (tx) => {
      await tx.query('UPDATE installation SET recovered_at = greatest(recovered_at + 1, $1)', [
        this.clock.now(),
      ]);
      await tx.query('UPDATE operators SET halted_at = NULL');
    });
  }
}
