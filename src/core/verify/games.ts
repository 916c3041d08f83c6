import type { Cryptography } from '../fairness/cryptography';
import type { LogRecord } from '../fairness/records';
import { Fault } from './findings';
import { GameShoes } from './game-shoes';

export type GameRecord = Extract<LogRecord, { gameId: string }>;

export interface LoggedGame {
  tableId: string;
  gameSeq: number;
  at: string;
  /** It began before the export's range. */
  joinedLate: boolean;
  shoes: GameShoes;
  /** Each session's player. */
  players: Map<string, string>;
  rounds: number;
  lastFinishedAt: string;
  /** The round that an admin's void has just announced; undefined while the file cannot tell. */
  voided: string | null | undefined;
  ended: boolean;
}

/** Follows each game through the log. Of one that has ended, only its count of records is kept. */
export class Games {
  readonly running = new Map<string, LoggedGame>();
  private readonly endedAtSeq = new Map<string, number>();

  constructor(
    private readonly wholeLog: boolean,
    private readonly crypto: Cryptography,
  ) {}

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

  end(gameId: string, game: LoggedGame): void {
    game.ended = true;
    this.running.delete(gameId);
    this.endedAtSeq.set(gameId, game.gameSeq);
  }

  private start({ gameId, gameSeq, tableId }: GameRecord): LoggedGame {
    const endedAtSeq = this.endedAtSeq.get(gameId);
    const joinedLate = !this.wholeLog && endedAtSeq === undefined && gameSeq > 1;
    const game: LoggedGame = {
      tableId,
      gameSeq: joinedLate ? gameSeq - 1 : (endedAtSeq ?? 0),
      at: '',
      joinedLate,
      shoes: new GameShoes(joinedLate, this.crypto),
      players: new Map(),
      rounds: 0,
      lastFinishedAt: '',
      voided: joinedLate ? undefined : null,
      ended: false,
    };
    this.running.set(gameId, game);
    return game;
  }
}
