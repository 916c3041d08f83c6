import type { LogRecord } from '../fairness/records';
import { Fault } from './findings';
import type { Shoes } from './game-shoes';
import type { Listing, Lookup, Store } from './store';

export type GameRecord = Extract<LogRecord, { gameId: string }>;

/** Names a game until it ends. A shared table's game then starts again under the same id. */
export interface GameRun {
  gameId: string;
  startedAfterSeq: number;
}

export interface LoggedGame extends GameRun {
  tableId: string;
  gameSeq: number;
  at: string;
  /** It began before the export's range. */
  joinedLate: boolean;
  shoes: Shoes;
  lastSessionId: string | null;
  rounds: number;
  lastFinishedAt: string;
  /** The round that an admin's void has just announced; undefined while the file cannot tell. */
  voided: string | null | undefined;
}

/** A game's sessions are a chain, and no list: a shared table's game may never end, and is saved often. */
interface LoggedSession {
  playerId: string;
  previousId: string | null;
}

/** Follows each game through the log. Of one that has ended, only its count of records is kept. */
export class Games {
  readonly running: Listing<LoggedGame>;
  private readonly endedAtSeq: Lookup<number>;
  private readonly sessions: Lookup<LoggedSession>;

  constructor(
    private readonly wholeLog: boolean,
    store: Store,
  ) {
    this.running = store.listing('games');
    this.endedAtSeq = store.lookup('endedGames');
    this.sessions = store.lookup('sessions');
  }

  /** The record's game, once the record is seen to be its next. */
  advance(record: GameRecord): LoggedGame {
    const { gameId, gameSeq, tableId, at } = record;
    const game = this.running.get(gameId) ?? this.start(record);
    const due = game.gameSeq + 1;
    if (gameSeq !== due) {
      const why = gameSeq < due ? 'it is repeated or was moved' : 'a record is missing or was moved';
      throw new Fault('order', `It is number ${gameSeq} of game ${gameId}, where ${due} is due: ${why}.`);
    }
    if (tableId !== game.tableId)
      throw new Fault('order', `Its game is at table ${game.tableId}, not ${tableId}.`);
    if (at < game.at)
      throw new Fault('order', `It is dated ${at}, before its game's last record at ${game.at}.`);
    if (game.voided && (record.type !== 'round_finished' || record.roundId !== game.voided)) {
      throw new Fault('order', `It stands where the record of the voided round ${game.voided} is due.`);
    }
    game.gameSeq = gameSeq;
    game.at = at;
    return game;
  }

  /** Undefined once it has ended. */
  find({ gameId, startedAfterSeq }: GameRun): LoggedGame | undefined {
    const game = this.running.get(gameId);
    return game?.startedAfterSeq === startedAfterSeq ? game : undefined;
  }

  openSession(game: LoggedGame, sessionId: string, playerId: string): void {
    if (this.playerOf(game.gameId, sessionId))
      throw new Fault('order', `Session ${sessionId} opens a second time.`);
    this.sessions.set(`${game.gameId} ${sessionId}`, { playerId, previousId: game.lastSessionId });
    game.lastSessionId = sessionId;
  }

  playerOf(gameId: string, sessionId: string): string | undefined {
    return this.sessions.get(`${gameId} ${sessionId}`)?.playerId;
  }

  /** Returns the players who sat in it. */
  end({ gameId, gameSeq, lastSessionId }: LoggedGame): string[] {
    this.running.delete(gameId);
    this.endedAtSeq.set(gameId, gameSeq);
    const players: string[] = [];
    for (let sessionId = lastSessionId; sessionId !== null;) {
      const { playerId, previousId } = this.sessions.get(`${gameId} ${sessionId}`) as LoggedSession;
      this.sessions.delete(`${gameId} ${sessionId}`);
      players.push(playerId);
      sessionId = previousId;
    }
    return players;
  }

  private start({ gameId, gameSeq, tableId }: GameRecord): LoggedGame {
    const endedAtSeq = this.endedAtSeq.get(gameId);
    const joinedLate = !this.wholeLog && endedAtSeq === undefined && gameSeq > 1;
    const startedAfterSeq = joinedLate ? gameSeq - 1 : (endedAtSeq ?? 0);
    const game: LoggedGame = {
      gameId,
      startedAfterSeq,
      tableId,
      gameSeq: startedAfterSeq,
      at: '',
      joinedLate,
      shoes: { live: [], retiredForDeal: null, joinedLate },
      lastSessionId: null,
      rounds: 0,
      lastFinishedAt: '',
      voided: joinedLate ? undefined : null,
    };
    this.running.set(gameId, game);
    return game;
  }
}
