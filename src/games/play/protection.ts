import type { NewStake } from '../../core/engine/money';
import { exclusionOf } from '../../players/player-problems';
import { limitReached, realityCheckDue, tooSoon } from '../../protection/protection-problems';
import type { Game, GameTable } from './game';
import type { Seat } from './game-state';

// The gate's guards that protect a player. A move that is being decided is dated `state.lastMoveMs`.

export function whileExcluded({ reason }: NewStake, { players, state }: Game, seat: Seat): Error | false {
  return reason === 'bet' && exclusionOf(players.get(seat.playerId)?.excludedUntilMs, state.lastMoveMs);
}

export function untilRealityCheck(stake: NewStake, game: Game, seat: Seat): Error | false {
  const dueMs = game.players.get(seat.playerId)?.realityCheckMs ?? Infinity;
  return isTimelyBet(stake, game) && dueMs <= game.state.lastMoveMs && realityCheckDue(seat.sessionId);
}

export function untilNextBet(stake: NewStake, game: Game, seat: Seat): Error | false {
  const dueMs = nextBetMs(game.table, seat) ?? 0;
  return isTimelyBet(stake, game) && dueMs > game.state.lastMoveMs && tooSoon(dueMs);
}

/** Without an allowance that covers the stake, the move is decided again under the lock, where the limits are read. */
export function pastLimit(stake: NewStake, game: Game, seat: Seat): Error | false {
  if (isAllowed(stake, game, seat, game.state.lastMoveMs)) return false;
  if (stake.reason === 'bet' && !isTimelyBet(stake, game)) return false;
  const tightest = game.players.get(seat.playerId)?.tightest;
  if (!tightest) return new Error(`The limits of ${seat.playerId} were not read.`);
  return limitReached({
    ...tightest,
    remaining: Math.max(0, Number(tightest.remaining) - pendingOf(game, seat)),
  });
}

/** Whether the stake is known to pass no limit. */
export function isAllowed({ amount }: NewStake, game: Game, seat: Seat, atMs: number): boolean {
  const version = game.players.get(seat.playerId)?.limitsVersion;
  if (!version) return true;
  const { allowance } = seat;
  return (
    allowance?.version === version &&
    atMs < allowance.untilMs &&
    amount + pendingOf(game, seat) <= allowance.amount
  );
}

/** The debits that the operator's wallet has yet to answer. One that is being played has left them, so none counts twice. */
function pendingOf({ state }: Game, { sessionId }: Seat): number {
  return (
    state.debits?.reduce((sum, debit) => sum + (debit.sessionId === sessionId ? debit.amount : 0), 0) ?? 0
  );
}

export function nextBetMs(
  { minRoundSeconds }: Pick<GameTable, 'minRoundSeconds'>,
  { lastDealMs }: Pick<Seat, 'lastDealMs'>,
): number | null {
  return minRoundSeconds > 0 && lastDealMs ? lastDealMs + minRoundSeconds * 1000 : null;
}

/** Once the cards are out the rules refuse a bet, and theirs is the answer that helps. */
function isTimelyBet({ reason }: NewStake, { open }: Game): boolean {
  return reason === 'bet' && (open?.round.status ?? 'betting') === 'betting';
}
