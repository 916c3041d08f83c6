import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import { Authenticator, unknownCredential } from '../access/authenticator';
import { MOST_PLAYERS_KEPT, partyOf, type TokenCredential } from '../access/credential';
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
import { GameReader, type ReadGame } from './store/game-reader';
import type { GameKey } from './store/game-rows';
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

/** Throws a refusal. It may be called up to three times, and all but its last move are thrown away. */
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
  | { type: 'committed'; game: Game; move: Move; result: Committed; conflicted: boolean }
  | { type: 'repeated'; game: Game; stored: StoredAnswer }
  | { type: 'refused'; game: Game; refusal: unknown };

/** What a fresh copy of the game may cure. */
const OF_AN_OLD_COPY: (Conflict | 'refused')[] = ['refused', 'game_changed', 'table_changed'];

/** After so many moves in a row here, a game is taken to have stayed. */
const MOVES_TO_SETTLE = 10;

/** The domain service: loads a game, decides a move on it, and commits all of that move at once. */
@Injectable()
export class GamesService {
  /** Each copy may be old: the commit checks it. */
  private readonly cache = new LRUCache<string, Game>({ max: MOST_PLAYERS_KEPT });
  private readonly turns = new Turns();
  private readonly moves: Counter;
  private readonly conflicts: Counter;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly authenticator: Authenticator,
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
      'Committed moves whose game had been changed elsewhere, or had to be locked.',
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
      const attempt = await this.attempt(request, decide);
      this.cache.set(attempt.game.id, attempt.game);
      if (attempt.type === 'refused') throw attempt.refusal;
      if (attempt.type === 'repeated') return { type: 'repeated', stored: attempt.stored };
      const { move, result, conflicted } = attempt;
      if (conflicted) this.conflicts.inc();
      return result.debit ? { type: 'asked', debit: result.debit } : this.publish(move, result);
    });
  }

  private async attempt(request: PlayRequest, decide: Decider): Promise<Attempt> {
    const { token } = request;
    try {
      return (
        (await this.playOptimistic(request, decide)) ??
        (await this.inTurn(token, () =>
          this.database.transaction((tx) => this.playLocked(tx, request, decide)),
        ))
      );
    } catch (error) {
      // The move has changed the cached copy, and may not have been committed.
      this.cache.delete(token.gameId);
      throw error;
    }
  }

  private inTurn<Result>(token: TokenCredential, work: () => Promise<Result>): Promise<Result> {
    // As the game, since the whole table would wait behind a player's own reads.
    return this.database.turns.run({ party: partyOf(token).with(-1, token.gameId) }, work);
  }

  /** With no lock: on this instance's copy of the game, and then on a fresh one. Null leaves it to `playLocked`. */
  private async playOptimistic(request: PlayRequest, decide: Decider): Promise<Attempt | null> {
    const { token } = request;
    const cached = this.cache.get(token.gameId);
    // Taken now, since a try changes the copy.
    const cachedVersion = cached?.version;
    if (cached && isWorthATry(cached)) {
      const first = await this.tryOn(cached, request, decide, false);
      if (typeof first !== 'string') return first;
      if (!OF_AN_OLD_COPY.includes(first)) return null;
    }
    const fresh = await this.reader.readForMove(token);
    if (!fresh) return null;
    const changed = cached !== undefined && fresh.version !== cachedVersion;
    if (cached) fresh.foreignVersion = changed ? fresh.version : cached.foreignVersion;
    const second = await this.tryOn(fresh, request, decide, changed);
    return typeof second === 'object' ? second : null;
  }

  private async tryOn(
    game: Game,
    request: PlayRequest,
    decide: Decider,
    conflicted: boolean,
  ): Promise<Attempt | Conflict | 'refused'> {
    const nowMs = this.clock.now();
    if (game.dueMs() <= nowMs || isSuperseded(game, request.token)) return 'refused';
    const move = new Move(game, nowMs);
    if (refusalOf(move, decide)) return 'refused';
    const result = await this.writer.commitOptimistic(move, request);
    return result.conflict ?? { type: 'committed', game, move, result, conflicted };
  }

  /**
   * Under the game's lock nothing is old, so only here is a request refused or found to be a repeat.
   * A refusal is returned, not thrown, so that what `lock` found overdue is still committed.
   */
  private async playLocked(tx: Transaction, request: PlayRequest, decide: Decider): Promise<Attempt> {
    const { token, claim, command } = request;
    const { game, nowMs } = await this.lock(tx, token);
    const ofToken = await this.authenticator.recheck(tx, token);
    if (ofToken) return { type: 'refused', game, refusal: ofToken };
    const stored = claim && (await findAnswer(tx, claim));
    if (stored) return { type: 'repeated', game, stored };
    // On a copy, so that a refusal leaves a game to cache.
    const copy = game.copy();
    await renewAllowance(tx, { game: copy, nowMs }, command);
    const move = new Move(copy, nowMs);
    const refusal = refusalOf(move, decide);
    if (refusal) return { type: 'refused', game, refusal };
    const result = await this.writer.commitLocked(tx, move, request);
    if (result.conflict) return { type: 'refused', game, refusal: errorOf(result.conflict, game) };
    return { type: 'committed', game: copy, move, result, conflicted: true };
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

/**
 * In a round, an old copy shows at once, since it lacks the decision. Between rounds only the commit can tell, and the
 * second try then takes two more statements. So a game that is also played elsewhere is read before a bet.
 */
function isWorthATry(copy: Game): boolean {
  return copy.open !== null || copy.version - copy.foreignVersion >= MOVES_TO_SETTLE;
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
