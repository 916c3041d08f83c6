import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { playerStatus, TABLE_SETTINGS } from '../../core/fairness/records';
import { SERVER_SEED_BYTES } from '../../core/fairness/shuffle';
import type { PackedEvents } from '../../core/formats/packing';
import { checkStored, loadRound, loadRules } from '../../core/formats/versions';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config';
import { Database, type Sql, type Transaction } from '../../platform/database/database';
import { newId } from '../../platform/ids';
import { Keyring, NotOpened } from '../../platform/keyring/keyring';
import { found } from '../../platform/problems/problem';
import { fewRandomBytes } from '../../platform/random';
import { protectionFields } from '../../protection/protection-sql';
import { countBetRequests } from '../play/bet-requests';
import { Game, type GameTable, type SeatedPlayer } from '../play/game';
import type { House } from '../play/house';
import { secretOf } from '../play/shoe-secrets';
import { MOVES_OF_ROUND, unpackRound } from './round-log';
import { loadState, type StoredState } from './stored-state';

type Row = GameTable & {
  gameVersion: number;
  state: StoredState;
  nonce: number;
  stopped: boolean;
  players: Record<string, SeatedPlayer> | null;
  roundTableVersion: number;
  /** The player of each session that has bet in the open round, if it has not been dealt. */
  bettors: Record<string, string> | null;
  moves: PackedEvents[] | null;
};

// One statement, so that all of it is from one moment. Only the game is found by its operator too: for the other rows,
// a plan that was made while their tables were small would scan all of that operator's.
const READ_GAME = {
  name: 'read_game',
  text: `
    SELECT g.version AS "gameVersion", g.nonce, g.state,
      (SELECT play <> 'open' FROM operators WHERE id = g.operator_id) AS stopped,
      t.id, t.operator_id AS "operatorId", t.version, t.updated_at AS "updatedAt",
      t.currency, t.currency_decimals AS "currencyDecimals",
      t.min_bet AS "minBet", t.max_bet AS "maxBet", t.bet_step AS "betStep", t.rules, t.seating, t.mode, t.status, t.funding,
      t.betting_seconds AS "bettingSeconds", t.decision_seconds AS "decisionSeconds",
      t.min_round_seconds AS "minRoundSeconds", t.side_bets AS "sideBets",
      (SELECT json_object_agg(seat ->> 'playerId', (
         SELECT json_build_object('displayName', display_name, 'status', status, ${protectionFields("seat ->> 'sessionId'")})
         FROM players p WHERE id = seat ->> 'playerId'))
       FROM json_array_elements(g.state -> 'seats') AS seat) AS players,
      CASE r.status WHEN 'betting' THEN (
        SELECT json_object_agg(session_id, player_id) FROM (SELECT DISTINCT session_id, player_id FROM bets WHERE round_id = r.id) AS b
      ) END AS bettors,
      r.table_version AS "roundTableVersion", ${MOVES_OF_ROUND} AS moves
    FROM games g JOIN tables t ON t.id = g.table_id
    LEFT JOIN rounds r ON r.id = g.round_id
    WHERE g.operator_id = $1 AND g.id = $2`,
};

const LOCK_GAME = {
  name: 'lock_game',
  text: 'SELECT FROM games WHERE operator_id = $1 AND id = $2 FOR NO KEY UPDATE',
};

export interface GameKey {
  operatorId: string;
  gameId: string;
}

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
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    config: Config,
  ) {
    this.house = {
      sessionIdleMs: config.sessionIdleSeconds * 1000,
      newShoe: () => ({ id: newId('sho'), serverSeed: randomBytes(SERVER_SEED_BYTES) }),
      newNonce: () => fewRandomBytes(6).readUIntBE(0, 6),
      seal: (plain, owner) => keyring.seal(plain, owner),
      unseal: (sealed, owner) => keyring.unseal(sealed, owner),
    };
  }

  /** Refuses a game that holds anything which this program does not know. */
  async read(sql: Sql, { operatorId, gameId }: GameKey): Promise<ReadGame> {
    const [row] = await sql.query<Row>(READ_GAME, [operatorId, gameId]);
    // Only a rewind takes a game away, and its sessions with it.
    const { gameVersion, nonce, stopped, state, players, roundTableVersion, bettors, moves, ...table } =
      found(row, 'session');
    const seated = new Map(Object.entries(players ?? {}));
    for (const [id, player] of seated) checkStored(player, { status: playerStatus }, `player ${id}`);
    const events = unpackRound(moves);
    const open = moves && {
      round: loadRound(events),
      events,
      tableVersion: roundTableVersion,
      betRequests: countBetRequests(events, bettors ?? {}),
    };
    const game = new Game(
      gameId,
      gameVersion,
      loadState(state),
      this.loadTable(table),
      seated,
      open,
      this.house,
    );
    game.nonce = nonce;
    game.stopped = stopped;
    if (sql instanceof Database) await this.openShoe(game);
    return { game, nowMs: this.clock.now() };
  }

  /** The read is a statement of its own, so that it sees all that the lock's last holder wrote. */
  async lock(tx: Transaction, key: GameKey): Promise<ReadGame> {
    await tx.query(LOCK_GAME, [key.operatorId, key.gameId]);
    return this.read(tx, key);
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

  private loadTable(stored: GameTable): GameTable {
    const key = `${stored.id} ${stored.version} ${stored.updatedAt.getTime()}`;
    let table = this.tables.get(key);
    if (!table) {
      table = { ...stored, rules: loadRules(stored.rules) };
      checkStored(table, TABLE_SETTINGS, `table ${table.id}`);
      this.tables.set(key, table);
    }
    return table;
  }
}
