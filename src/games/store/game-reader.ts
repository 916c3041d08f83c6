import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { partyOf, type TokenCredential } from '../../access/credential';
import { playerStatus, TABLE_SETTINGS } from '../../core/fairness/records';
import { SERVER_SEED_BYTES } from '../../core/fairness/shuffle';
import { checkStored, loadRound, loadRules } from '../../core/formats/versions';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config';
import { Database, type Sql, type Transaction } from '../../platform/database/database';
import { newId } from '../../platform/ids';
import { Keyring, NotOpened } from '../../platform/keyring/keyring';
import { found } from '../../platform/problems/problem';
import { fewRandomBytes, randomNumber } from '../../platform/random';
import { countBetRequests } from '../play/bet-requests';
import { Game, type GameTable } from '../play/game';
import type { House } from '../play/house';
import { secretOf } from '../play/shoe-secrets';
import { GameQueue } from './game-queue';
import { readGameRows, type GameKey, type GameRow } from './game-rows';
import { unpackRound } from './round-log';
import { loadState } from './stored-state';

const LOCK_GAME = {
  name: 'lock_game',
  text: 'SELECT FROM games WHERE operator_id = $1 AND id = $2 FOR NO KEY UPDATE',
};

export interface ReadGame {
  game: Game;
  nowMs: number;
}

@Injectable()
export class GameReader {
  private readonly house: House;
  /** A version of a table never changes, so its thousands of games can share one copy. Its date tells it from a rewound one. */
  private readonly tables = new LRUCache<string, GameTable>({ max: 1000 });

  constructor(
    private readonly queue: GameQueue,
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    config: Config,
  ) {
    this.house = {
      sessionIdleMs: config.sessionIdleSeconds * 1000,
      newShoe: () => ({ id: newId('sho'), serverSeed: fewRandomBytes(SERVER_SEED_BYTES) }),
      newNonce: () => randomNumber(6),
      seal: (plain, owner) => keyring.seal(plain, owner),
      unseal: (sealed, owner) => keyring.unseal(sealed, owner),
    };
  }

  async read(sql: Sql, key: GameKey): Promise<ReadGame> {
    const [row] = await readGameRows(sql, [key]);
    // Only a rewind takes a game away, and its sessions with it.
    const game = this.load(found(row, 'session'));
    if (sql instanceof Database) await this.openShoe(game);
    return { game, nowMs: this.clock.now() };
  }

  /** In one statement with the games of other moves. Undefined if it must be read alone. */
  async readForMove(token: TokenCredential): Promise<Game | undefined> {
    const row = await this.queue.read(partyOf(token), token);
    return row && this.load(row);
  }

  /** The read is a statement of its own, so that it sees all that the lock's last holder wrote. */
  async lock(tx: Transaction, key: GameKey): Promise<ReadGame> {
    await tx.query(LOCK_GAME, [key.operatorId, key.gameId]);
    return this.read(tx, key);
  }

  /** Refuses a game that holds anything which this program does not know. */
  private load(row: GameRow): Game {
    const seated = new Map(row.players);
    for (const [id, player] of seated) checkStored(player, { status: playerStatus }, `player ${id}`);
    const events = unpackRound(row.moves);
    const open = row.moves && {
      round: loadRound(events),
      events,
      tableVersion: row.roundTableVersion,
      betRequests: countBetRequests(events, row.bettors ?? {}),
    };
    const table = this.loadTable(row.table);
    const game = new Game(
      row.id,
      row.version,
      loadState(row.state, table.rules),
      table,
      seated,
      open,
      this.house,
    );
    game.nonce = row.nonce;
    game.stopped = row.stopped;
    return game;
  }

  /** Outside a transaction, another instance may have sealed it under a newer key. Damage shows when it is used. */
  private async openShoe({ state }: Game): Promise<void> {
    const shoe = state.stacked ?? state.running;
    if (!shoe) return;
    await this.keyring
      .withCurrentKeys(() => secretOf(shoe, this.house))
      .catch((error: unknown) => {
        if (!(error instanceof NotOpened)) throw error;
      });
  }

  private loadTable(stored: GameRow['table']): GameTable {
    const key = `${stored.id} ${stored.version} ${stored.updatedAt}`;
    let table = this.tables.get(key);
    if (!table) {
      table = { ...stored, updatedAt: new Date(stored.updatedAt), rules: loadRules(stored.rules) };
      checkStored(table, TABLE_SETTINGS, `table ${table.id}`);
      this.tables.set(key, table);
    }
    return table;
  }
}
