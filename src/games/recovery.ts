import { Injectable } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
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

/** Makes a restored database safe to play on. Running it twice does no harm. */
@Injectable()
export class Recovery {
  constructor(
    private readonly database: Database,
    private readonly reader: GameReader,
    private readonly games: GamesService,
  ) {}

  async run(): Promise<Recovered> {
    // Else it would stop halfway, at that operator's first game.
    const [newer] = await this.database.query<{ id: string }>(
      'SELECT id FROM operators WHERE least_version > $1',
      [LATEST_VERSION],
    );
    if (newer)
      throw new StartError(`Operator ${newer.id} needs a later version of Pitboss. Recover with that one.`);
    const live = await this.database.query<GameKey>(
      'SELECT operator_id AS "operatorId", id AS "gameId" FROM games WHERE wake_at IS NOT NULL ORDER BY id',
    );
    const recovered = { games: live.length, roundsVoided: 0, shoesRetired: 0 };
    for (const key of live) {
      // Not `games.lock`: that would first play overdue rounds out, with cards that may be known.
      const records = await this.database.transaction(async (tx) =>
        this.games.change(tx, await this.reader.lock(tx, key), (move) => {
          recover(move);
          return move.records;
        }),
      );
      recovered.roundsVoided += records.filter(({ type }) => type === 'round_finished').length;
      recovered.shoesRetired += records.filter(({ type }) => type === 'shoe_retired').length;
    }
    return recovered;
  }
}
