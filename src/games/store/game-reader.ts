import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { foldEvents } from '../../core/engine/evolve';
import { Config } from '../../platform/config';
import type { Sql, Transaction } from '../../platform/database/database';
import { Keyring } from '../../platform/keyring/keyring';
import { Game, type GameTable, type House, type SeatedPlayer } from '../play/game';
import type { GameState } from '../play/game-state';
import type { PackedEvents } from './packed-facts';
import { MOVES_OF_ROUND, unpackRound } from './round-log';

type Row = GameTable & {
  gameVersion: number;
  state: GameState;
  now: Date;
  players: Record<string, SeatedPlayer> | null;
  roundTableVersion: number;
  moves: PackedEvents[] | null;
};

// One statement, so that all of it is from one moment.
const READ_GAME = {
  name: 'read_game',
  text: `
    SELECT g.version AS "gameVersion", g.state, clock_timestamp() AS now,
      t.id, t.operator_id AS "operatorId", t.version, t.currency, t.currency_decimals AS "currencyDecimals",
      t.min_bet AS "minBet", t.max_bet AS "maxBet", t.bet_step AS "betStep", t.rules, t.seating, t.mode, t.status,
      t.betting_seconds AS "bettingSeconds", t.decision_seconds AS "decisionSeconds",
      (SELECT json_object_agg(seat ->> 'playerId', (
         SELECT json_build_object('displayName', display_name, 'status', status) FROM players WHERE id = seat ->> 'playerId'))
       FROM json_array_elements(g.state -> 'seats') AS seat) AS players,
      r.table_version AS "roundTableVersion", ${MOVES_OF_ROUND} AS moves
    FROM games g JOIN tables t ON t.id = g.table_id LEFT JOIN rounds r ON r.id = g.round_id
    WHERE g.id = $1`,
};

const LOCK_GAME = { name: 'lock_game', text: 'SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE' };

export interface ReadGame {
  game: Game;
  /** The database's clock, which judges deadlines. */
  nowMs: number;
}

@Injectable()
export class GameReader {
  readonly house: House;
  /** A version of a table never changes, so its thousands of games can share one copy. */
  private readonly tables = new LRUCache<string, GameTable>({ max: 1000 });

  constructor(keyring: Keyring, config: Config) {
    this.house = { keyring, sessionIdleMs: config.sessionIdleSeconds * 1000 };
  }

  async read(sql: Sql, gameId: string): Promise<ReadGame> {
    const [row] = await sql.query<Row>(READ_GAME, [gameId]);
    if (!row) throw new Error(`There is no game ${gameId}.`);
    const { gameVersion, state, now, players, roundTableVersion, moves, ...settings } = row;
    const tableKey = `${settings.id} ${settings.version}`;
    const table = this.tables.get(tableKey) ?? settings;
    this.tables.set(tableKey, table);
    const events = unpackRound(moves);
    const open = moves && { round: foldEvents(events), events, tableVersion: roundTableVersion };
    const game = new Game(
      gameId,
      gameVersion,
      state,
      table,
      new Map(Object.entries(players ?? {})),
      open,
      this.house,
    );
    return { game, nowMs: now.getTime() };
  }

  /** The read is a statement of its own, so that it sees all that the lock's last holder wrote. */
  async lock(tx: Transaction, gameId: string): Promise<ReadGame> {
    await tx.query(LOCK_GAME, [gameId]);
    return this.read(tx, gameId);
  }
}
