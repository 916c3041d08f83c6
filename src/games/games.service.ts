import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import { tokenSuperseded } from '../access/authenticator';
import type { TokenCredential } from '../access/credential';
import { Clock } from '../platform/clock';
import { Database, type Transaction } from '../platform/database/database';
import { findAnswer, type Claim, type StoredAnswer } from '../platform/idempotency/claim';
import { Metrics } from '../platform/metrics';
import { Problem } from '../platform/problems/problem';
import { Recorder } from '../records/recorder';
import { GameSignals } from './game-signals';
import { Session } from './games.entities';
import type { Game } from './play/game';
import type { Seat } from './play/game-state';
import { Move } from './play/move';
import { sessionEnded } from './play/seats';
import { settleOverdue } from './play/unattended';
import { standingOf } from './standing';
import { commitMoves, type Commit } from './store/commit';
import { CommitQueue } from './store/commit-queue';
import { GameReader, type ReadGame } from './store/game-reader';
import { Turns } from './turns';

/** A player's request: how to decide it, and how to answer it while the game is still as it left it. */
export interface Play<Answer> {
  token: TokenCredential;
  claim: Claim | null;
  decide(move: Move, seat: Seat): void;
  answer(move: Move, balance: number): Answer;
}

export type Played<Answer> = { answer: Answer } | { stored: StoredAnswer };

/** The domain service: loads a game, lets a move be decided on it, and commits all of that move at once. */
@Injectable()
export class GamesService {
  /** Only a guess at each game: the commit checks it. */
  private readonly cache = new LRUCache<string, Game>({ max: 10_000 });
  private readonly turns = new Turns();
  private readonly moves: Counter;
  private readonly conflicts: Counter;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly reader: GameReader,
    private readonly queue: CommitQueue,
    private readonly recorder: Recorder,
    private readonly signals: GameSignals,
    metrics: Metrics,
  ) {
    this.moves = metrics.counter(
      'pitboss_moves_total',
      'Bets, actions and withdrawals of bets that were committed.',
    );
    this.conflicts = metrics.counter(
      'pitboss_conflicts_total',
      "Moves that were decided again under their game's lock.",
    );
  }

  play<Answer>(play: Play<Answer>): Promise<Played<Answer>> {
    return this.turns.take(
      play.token.gameId,
      async () => (await this.playOnGuess(play)) ?? this.playLocked(play),
    );
  }

  /** The usual way: one round trip. It never refuses; whatever goes amiss is left to `playLocked`. */
  private async playOnGuess<Answer>(play: Play<Answer>): Promise<Played<Answer> | null> {
    const { gameId } = play.token;
    const game = this.cache.get(gameId) ?? (await this.reader.read(this.database, gameId)).game;
    // The move changes this copy, which goes back only once that is committed.
    this.cache.delete(gameId);
    const nowMs = this.clock.now();
    if (game.dueMs() <= nowMs) return null;
    let commit: Commit;
    try {
      commit = this.decide(play, new Move(game, nowMs), true);
    } catch {
      return null;
    }
    const committed = await this.queue.commit(commit);
    if (committed) return this.answer(play, commit.move, committed.balance);
    this.conflicts.inc();
    return null;
  }

  /** Under the game's lock nothing is a guess, so only here is a request refused or found to be a repeat. */
  private async playLocked<Answer>(play: Play<Answer>): Promise<Played<Answer>> {
    const finish = await this.database.transaction(async (tx): Promise<() => Played<Answer>> => {
      const { game, nowMs } = await this.lock(tx, play.token.gameId);
      // What `lock` found overdue is committed even so, which is why a refusal is thrown only afterwards.
      const refuse = (refusal: unknown) => () => {
        throw refusal;
      };
      if (isSuperseded(game, play.token)) return refuse(tokenSuperseded());
      const stored = play.claim && (await findAnswer(tx, play.claim));
      if (stored) return () => ({ stored });
      let commit: Commit;
      try {
        commit = this.decide(play, new Move(game, nowMs), false);
      } catch (refusal) {
        return refuse(refusal);
      }
      const committed = await this.commitLocked(tx, commit);
      if (committed) return () => this.answer(play, commit.move, committed.balance);
      return refuse(
        new Problem(
          'insufficient_funds',
          'The wallet does not cover this stake. Deposit more, or stake less.',
        ),
      );
    });
    return finish();
  }

  private decide(play: Play<unknown>, move: Move, guessed: boolean): Commit {
    const { token, claim } = play;
    const seat = move.game.seatOf(token.sessionId);
    if (!seat) throw sessionEnded();
    if (seat.generation !== token.generation) throw tokenSuperseded();
    play.decide(move, seat);
    const remembered = claim && { ...claim, answer: JSON.stringify(standingOf(move)) };
    return { move, records: this.sign(move), playerId: seat.playerId, remembered, guessed };
  }

  private answer<Answer>(play: Play<Answer>, move: Move, balance: number | null): Played<Answer> {
    this.cache.set(move.game.id, move.game);
    this.signals.announce(move.game.id);
    this.moves.inc();
    return { answer: play.answer(move, balance ?? 0) };
  }

  /** Locks a game until `tx` ends, and first does whatever is overdue in it, swept or not. */
  async lock(tx: Transaction, gameId: string): Promise<ReadGame> {
    const locked = await this.reader.lock(tx, gameId);
    if (locked.game.dueMs() <= locked.nowMs) await this.change(tx, locked, settleOverdue);
    return locked;
  }

  /** A move that is no player's and stakes nothing, on a game that `tx` has locked. */
  async change<Result>(
    tx: Transaction,
    { game, nowMs }: ReadGame,
    decide: (move: Move) => Result,
  ): Promise<Result> {
    const move = new Move(game, nowMs);
    const result = decide(move);
    const commit = { move, records: this.sign(move), playerId: null, remembered: null, guessed: false };
    if (!(await this.commitLocked(tx, commit)))
      throw new Error(`A move of the locked game ${game.id} was not accepted.`);
    tx.afterCommit(() => {
      this.cache.delete(game.id);
      this.signals.announce(game.id);
    });
    return result;
  }

  private async commitLocked(tx: Transaction, commit: Commit) {
    const { game, movements, leavers, version: lastVersion, atMs } = commit.move;
    if (movements.length > 0) {
      // The commit waits for no wallet, so they are waited for here, in one order.
      await tx.query(
        'SELECT FROM wallets WHERE player_id = ANY ($1) AND currency = $2 ORDER BY player_id FOR NO KEY UPDATE',
        [movements.map(({ sessionId }) => game.bettorSeat(sessionId).playerId), game.table.currency],
      );
    }
    const [committed] = await commitMoves(tx, [commit]);
    for (const { sessionId, staked, returned } of leavers) {
      await tx.manager.update(Session, sessionId, { endedAt: new Date(atMs), lastVersion, staked, returned });
    }
    return committed;
  }

  private sign({ game, at, records }: Move) {
    return records.map((content) => this.recorder.sign(game.table.operatorId, at, content));
  }
}

function isSuperseded(game: Game, token: TokenCredential): boolean {
  return (game.seatOf(token.sessionId)?.generation ?? token.generation) !== token.generation;
}
