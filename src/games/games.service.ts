import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import { tokenSuperseded, unknownCredential } from '../access/authenticator';
import { partyOf, type TokenCredential } from '../access/credential';
import type { RoundEvent } from '../core/engine/events';
import { copyRound, type Round } from '../core/engine/round';
import { Courier } from '../funding/courier';
import type { StoredCall } from '../funding/wallet-client';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { findAnswer, type Claim, type StoredAnswer } from '../platform/idempotency/claim';
import { Metrics } from '../platform/metrics';
import { Problem, requestInFlight } from '../platform/problems/problem';
import { GameSignals } from './game-signals';
import type { PlayerCommand, UnusedField } from './play/commands';
import { walletTooLarge } from './play/exact-sums';
import type { Game } from './play/game';
import { Move } from './play/move';
import { settleOverdue } from './play/unattended';
import { viewContextOf, type ViewContext } from './play/view-context';
import { renewAllowance } from './store/allowance';
import type { Committed, Conflict } from './store/commit';
import { GameReader, type GameKey, type ReadGame } from './store/game-reader';
import { GameWriter } from './store/game-writer';
import { Turns } from './turns';

export interface PlayRequest {
  token: TokenCredential;
  claim: Claim | null;
  command: PlayerCommand;
}

/** The round as the move left it, or the answer that an earlier request with the same key got. */
export type PlayResult =
  | { type: 'played'; round: Round; events: RoundEvent[]; context: ViewContext; unused: UnusedField[] }
  | { type: 'repeated'; stored: StoredAnswer };

/** Throws a refusal. It may be called twice, and its first move is then thrown away. */
type Decider = (move: Move) => void;

/** A stake cannot be asked of the operator's wallet until that has had the player's earlier calls. */
export class WalletBehind extends Problem {
  constructor() {
    super(
      'wallet_unavailable',
      "The operator's wallet has yet to take what it is owed from before. Stake again shortly.",
    );
  }
}

type Attempt =
  | { type: 'committed'; move: Move; result: Committed }
  | { type: 'repeated'; stored: StoredAnswer }
  | { type: 'refused'; refusal: unknown };

/** The domain service: loads a game, decides a move on it, and commits all of that move at once. */
@Injectable()
export class GamesService {
  /** Each copy may be old: the commit checks it. */
  private readonly cache = new LRUCache<string, Game>({ max: 10_000 });
  private readonly turns = new Turns();
  private readonly moves: Counter;
  private readonly conflicts: Counter;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly signals: GameSignals,
    private readonly courier: Courier,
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

  async play(request: PlayRequest, decide: Decider): Promise<PlayResult> {
    const result = await this.playOrAsk(request, decide);
    if (result.type === 'asked') throw new Error('This move cannot wait for a debit.');
    return result;
  }

  /** For a move that may only begin a debit. Its caller then sends that. */
  playOrAsk(
    request: PlayRequest,
    decide: Decider,
  ): Promise<PlayResult | { type: 'asked'; debit: StoredCall }> {
    return this.turns.take(request.token, async () => {
      const attempt =
        (await this.playOptimistic(request, decide)) ??
        (await this.inTurn(request.token, () =>
          this.database.transaction((tx) => this.playLocked(tx, request, decide)),
        ));
      if (attempt.type === 'refused') throw attempt.refusal;
      if (attempt.type === 'repeated') return attempt;
      const { move, result } = attempt;
      this.cache.set(move.game.id, move.game);
      return result.debit ? { type: 'asked', debit: result.debit } : this.publish(move, result);
    });
  }

  private inTurn<Result>(token: TokenCredential, work: () => Promise<Result>): Promise<Result> {
    // As the game, since the whole table would wait behind a player's own reads.
    return this.database.turns.run({ party: partyOf(token).with(-1, token.gameId) }, work);
  }

  /** One round trip. Returns null on any conflict or refusal, so that `playLocked` decides again on fresh state. */
  private async playOptimistic({ token, claim }: PlayRequest, decide: Decider): Promise<Attempt | null> {
    const game =
      this.cache.get(token.gameId) ??
      (await this.inTurn(token, () => this.reader.read(this.database, token))).game;
    // The move changes this object, so it is cached again only after the commit.
    this.cache.delete(game.id);
    const nowMs = this.clock.now();
    if (game.dueMs() <= nowMs || isSuperseded(game, token)) return null;
    const move = new Move(game, nowMs);
    if (refusalOf(move, decide)) return null;
    const result = await this.writer.commitOptimistic(move, { token, claim });
    if (!result.conflict) return { type: 'committed', move, result };
    this.conflicts.inc();
    return null;
  }

  /**
   * Under the game's lock nothing is old, so only here is a request refused or found to be a repeat.
   * A refusal is returned, not thrown, so that what `lock` found overdue is still committed.
   */
  private async playLocked(
    tx: Transaction,
    { token, claim, command }: PlayRequest,
    decide: Decider,
  ): Promise<Attempt> {
    const { game, nowMs } = await this.lock(tx, token);
    if (isSuperseded(game, token)) return { type: 'refused', refusal: tokenSuperseded() };
    const stored = claim && (await findAnswer(tx, claim));
    if (stored) return { type: 'repeated', stored };
    await renewAllowance(tx, { game, nowMs }, command);
    const move = new Move(game, nowMs);
    const refusal = refusalOf(move, decide);
    if (refusal) return { type: 'refused', refusal };
    const result = await this.writer.commitLocked(tx, move, { token, claim });
    if (result.conflict) return { type: 'refused', refusal: errorOf(result.conflict, game) };
    return { type: 'committed', move, result };
  }

  private publish(move: Move, { balance }: Committed): PlayResult {
    const { game, round, events, unused } = move;
    if (!round) throw new Error("A player's move concerns a round.");
    this.announce(move);
    this.moves.inc();
    // A copy, since the game's next move changes the round in place.
    return {
      type: 'played',
      round: copyRound(round),
      events,
      context: viewContextOf(game, round, balance),
      unused,
    };
  }

  private announce({ game, owed }: Move): void {
    this.signals.announce(game.id);
    for (const { playerId } of owed) this.courier.wake({ operatorId: game.table.operatorId, playerId });
  }

  /** Locks a game until `tx` ends. What is overdue in it is done first, even if the sweeper has not come yet. */
  async lock(tx: Transaction, key: GameKey): Promise<ReadGame> {
    const locked = await this.reader.lock(tx, key);
    if (locked.game.dueMs() <= locked.nowMs) await this.change(tx, locked, settleOverdue);
    return locked;
  }

  /** A move that is no player's and stakes nothing, on a game that `tx` has locked. */
  async change<Result>(
    tx: Transaction,
    { game, nowMs }: ReadGame,
    work: (move: Move) => Result,
  ): Promise<Result> {
    const move = new Move(game, nowMs);
    const result = work(move);
    const { conflict } = await this.writer.commitLocked(tx, move, null);
    if (conflict) throw errorOf(conflict, game);
    tx.afterCommit(() => {
      this.cache.delete(game.id);
      this.announce(move);
    });
    return result;
  }

  /** `change` in a transaction of its own, for what follows from a player's request. */
  changeFor(token: TokenCredential, work: (move: Move) => void): Promise<void> {
    return this.turns.take(token, () =>
      this.inTurn(token, () =>
        this.database.transaction(async (tx) => this.change(tx, await this.lock(tx, token), work)),
      ),
    );
  }
}

/** Decides the move. Returns what that threw, if anything; the move and its game are then of no more use. */
function refusalOf(move: Move, decide: Decider): unknown {
  try {
    return decide(move);
  } catch (refusal) {
    return refusal;
  }
}

/** Under the locks, only the money, the token or a request with the same key can stand in a move's way. */
function errorOf(conflict: Conflict, game: Game): Error {
  if (conflict === 'insufficient_funds') return Problem.insufficientFunds();
  if (conflict === 'wallet_behind') return new WalletBehind();
  if (conflict === 'wallet_too_large') return walletTooLarge();
  if (conflict === 'token_unknown') return unknownCredential();
  if (conflict === 'key_used') return requestInFlight();
  return new Error(`A move of the locked game ${game.id} was turned down: ${conflict}.`);
}

function isSuperseded(game: Game, token: TokenCredential): boolean {
  return (game.seatOf(token.sessionId)?.generation ?? token.generation) !== token.generation;
}
