import type { VoidCause } from '../engine/events';
import type { RetiredReason } from '../engine/retirement';
import type { Cryptography } from '../fairness/cryptography';
import { subjectOf, type LogRecord } from '../fairness/records';
import { Bars, type BarredBets } from './bars';
import { Fault } from './findings';
import { GameShoes } from './game-shoes';
import { Games, type LoggedGame } from './games';
import { replayRound } from './replay';
import { Seats } from './seats';
import type { Store } from './store';
import { Tables } from './tables';
import { Ledger } from './ledger';

export interface RecordCounts {
  records: number;
  rounds: number;
  /** Rounds whose cards a revealed seed confirmed. */
  roundsReshuffled: number;
  /** Rounds that were staked from the operator's own wallet, whose balances no log shows. */
  roundsOperatorFunded: number;
  transfers: number;
  adjustments: number;
  shoesRetired: number;
  voids: Partial<Record<VoidCause, number>>;
  /** Shoes that were dealt from, and retired before their cut card. */
  earlyRetirements: Partial<Record<RetiredReason, number>>;
}

export interface Outstanding {
  wallets: number;
  /** Warnings: bets that were made more than 30 s into a block or an exclusion. */
  barredBets: BarredBets;
  pending: {
    liveShoes: { shoeId: string; tableId: string; committedAt: string | null; rounds: number }[];
    /** Transfers and adjustments that were made during a round that is not yet in the log. */
    transfers: string[];
  };
  /** What rests on records before a range. All zero for a whole log. */
  beforeRange: { roundsWithoutTerms: number; roundsWithoutCommitment: number; transfersOnTrust: number };
}

/** What the records say, taken one by one in the log's order: it throws at the first that cannot be true. */
export class History {
  readonly counts: RecordCounts;
  private readonly withoutCommitment: { rounds: number };
  private readonly bars: Bars;
  private readonly tables: Tables;
  private readonly games: Games;
  private readonly seats: Seats;
  private readonly ledger: Ledger;

  constructor(
    wholeLog: boolean,
    private readonly crypto: Cryptography,
    store: Store,
  ) {
    this.counts = store.value('counts', noCounts());
    this.withoutCommitment = store.value('withoutCommitment', { rounds: 0 });
    this.tables = new Tables(wholeLog, store);
    this.games = new Games(wholeLog, store);
    this.bars = new Bars(this.games, store);
    this.seats = new Seats(wholeLog, this.games, store);
    this.ledger = new Ledger(wholeLog, this.games, this.seats, store);
  }

  add(record: LogRecord): void {
    switch (record.type) {
      case 'table_changed':
        this.tables.change(record);
        break;
      case 'transfer':
        this.ledger.transfer(record);
        this.counts.transfers++;
        break;
      case 'adjustment':
        this.ledger.transfer(record);
        this.counts.adjustments++;
        break;
      case 'player_changed':
        this.bars.changeStatus(record);
        break;
      case 'player_excluded':
        this.bars.exclude(record);
        break;
      case 'session_opened':
        this.openSession(record, this.games.advance(record));
        break;
      case 'shoe_committed':
        this.shoesOf(this.games.advance(record)).commit(record);
        break;
      case 'round_voided':
        this.games.advance(record).voided = record.roundId;
        break;
      case 'round_finished':
        this.finishRound(record, this.games.advance(record));
        break;
      case 'shoe_retired':
        this.retireShoe(record, this.games.advance(record));
        break;
    }
    this.counts.records++;
  }

  close(): Outstanding {
    const { wallets, waiting } = this.ledger.close();
    const liveShoes = [...this.games.running.values()].flatMap(({ tableId, shoes }) =>
      shoes.live.map(({ id, committed, draws }) => {
        return { shoeId: id, tableId, committedAt: committed?.at ?? null, rounds: draws.length };
      }),
    );
    const transfers = waiting.map(subjectOf);
    return {
      wallets,
      barredBets: this.bars.found,
      pending: { liveShoes, transfers },
      beforeRange: {
        roundsWithoutTerms: this.tables.unchecked.rounds,
        roundsWithoutCommitment: this.withoutCommitment.rounds,
        transfersOnTrust: this.ledger.unchecked.transfers,
      },
    };
  }

  private openSession({ sessionId, playerId, tableId }: LogRecord<'session_opened'>, game: LoggedGame): void {
    this.games.openSession(game, sessionId, playerId);
    this.seats.take(playerId, game, this.tables.seatingOf(tableId) !== 'private');
  }

  private finishRound(record: LogRecord<'round_finished'>, game: LoggedGame): void {
    const { round, draw } = replayRound(record);
    if (round.createdAt < game.lastFinishedAt) {
      throw new Fault('order', `It opened at ${round.createdAt}, before its game's last round had ended.`);
    }
    if (round.finishedAt !== record.at) {
      throw new Fault('order', `It ended at ${round.finishedAt}, but its record is dated ${record.at}.`);
    }
    const cause = voidCauseOf(record);
    const announced =
      game.voided === undefined && game.rounds === 0 ? cause === 'admin' : Boolean(game.voided);
    if (announced !== (cause === 'admin')) {
      throw new Fault('order', "An admin's void takes two records, and only one of them tells of it.");
    }
    game.voided = null;
    game.rounds++;
    game.lastFinishedAt = record.at;

    this.tables.checkTerms(record, round);
    if (draw && !this.shoesOf(game).deal(record, round, draw).committed) this.withoutCommitment.rounds++;
    this.ledger.play(record, round, game);
    this.bars.play(record);
    this.counts.rounds++;
    if (record.funding === 'operator') this.counts.roundsOperatorFunded++;
    if (cause) this.counts.voids[cause] = (this.counts.voids[cause] ?? 0) + 1;
  }

  private retireShoe(record: LogRecord<'shoe_retired'>, game: LoggedGame): void {
    const { reason, nextPosition } = record;
    const { counts } = this;
    counts.roundsReshuffled += this.shoesOf(game).retire(record);
    counts.shoesRetired++;
    if (isEarly(record)) {
      counts.earlyRetirements[reason] = (counts.earlyRetirements[reason] ?? 0) + 1;
    }
    // The unused next shoe is retired last. A partial export may show only the running shoe before it.
    if (reason === 'game_ended' && nextPosition === 0 && game.shoes.live.length === 0) {
      this.seats.clear(this.games.end(game));
    }
  }

  private shoesOf(game: LoggedGame): GameShoes {
    return new GameShoes(game.shoes, this.crypto);
  }
}

export function voidCauseOf({ events }: LogRecord<'round_finished'>): VoidCause | null {
  const last = events.at(-1);
  return last?.type === 'round_voided' ? last.cause : null;
}

/** Whether the shoe was dealt from, and retired before its cut card. */
export function isEarly({ nextPosition, reason }: LogRecord<'shoe_retired'>): boolean {
  return nextPosition > 0 && reason !== 'machine' && reason !== 'cut_card';
}

export function noCounts(): RecordCounts {
  return {
    records: 0,
    rounds: 0,
    roundsReshuffled: 0,
    roundsOperatorFunded: 0,
    transfers: 0,
    adjustments: 0,
    shoesRetired: 0,
    voids: {},
    earlyRetirements: {},
  };
}
