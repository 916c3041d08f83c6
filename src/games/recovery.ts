import { Injectable } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
import { holdPendingCalls, type WalletToReconcile } from '../funding/held-calls';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { DatabaseMonitor } from '../platform/database/database-monitor';
import { Problem } from '../platform/problems/problem';
import { StartError } from '../platform/start-error';
import { GamesService } from './games.service';
import { recover } from './play/unattended';
import { GameReader } from './store/game-reader';
import type { GameKey } from './store/game-rows';

export interface Recovered {
  games: number;
  roundsVoided: number;
  shoesRetired: number;
  /** Only if an operator has a wallet of its own. */
  walletsToReconcile?: WalletToReconcile[];
}

const HALT_GAME = 'UPDATE games SET halted = $3 WHERE operator_id = $1 AND id = $2';

type LiveGame = GameKey & { halted: boolean };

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

  /** After a leak of the keys no history is lost, so the wallets' calls go out as ever. */
  async run({ historyLost = true } = {}): Promise<Recovered> {
    await this.halt();
    const began = this.clock.date();
    const { losses } = this.monitor;
    const live = await this.database.query<LiveGame>(
      'SELECT operator_id AS "operatorId", id AS "gameId", halted FROM games WHERE wake_at IS NOT NULL OR halted ORDER BY id',
    );
    const recovered: Recovered = { games: live.length, roundsVoided: 0, shoesRetired: 0 };
    const damaged: string[] = [];
    for (const key of live) {
      try {
        const types = await this.recoverGame(key);
        recovered.roundsVoided += types.filter((type) => type === 'round_finished').length;
        recovered.shoesRetired += types.filter((type) => type === 'shoe_retired').length;
      } catch (error) {
        if (error instanceof Problem && error.code === 'unavailable') throw error;
        await this.database.transaction((tx) => tx.query(HALT_GAME, [key.operatorId, key.gameId, true]));
        damaged.push(`${key.gameId} of ${key.operatorId}: ${(error as Error).message}`);
      }
    }
    const wallets = await this.resume(losses, began, historyLost);
    if (wallets.length > 0) recovered.walletsToReconcile = wallets;
    if (damaged.length === 0) return recovered;
    throw new StartError(
      `${JSON.stringify(recovered)}\nPlay goes on, but these games are damaged and stay halted. Mend them, and recover again.\n${damaged.join('\n')}`,
    );
  }

  /** Gives the types of the records that it has signed. */
  private recoverGame(key: LiveGame): Promise<string[]> {
    return this.database.transaction(async (tx) => {
      await tx.query('SET LOCAL pitboss.recovering = on');
      if (key.halted) await tx.query(HALT_GAME, [key.operatorId, key.gameId, false]);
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

  /** The new time of recovery tells running instances that whatever they have lost is dealt with. No wallet call has gone out during the halt. */
  private resume(lossesAtStart: number, began: Date, historyLost: boolean): Promise<WalletToReconcile[]> {
    return this.database.transaction(async (tx) => {
      if (this.monitor.losses > lossesAtStart)
        throw new StartError('The database lost commits again during the recovery. Run it once more.');
      await tx.query('UPDATE installation SET halted = false');
      if (!historyLost) return [];
      await tx.query('UPDATE installation SET recovered_at = greatest(recovered_at + 1, $1)', [
        this.clock.now(),
      ]);
      return holdPendingCalls(tx, began, this.clock.date());
    });
  }
}
