import type { RoundTerms } from '../../core/engine/events';
import type { Round } from '../../core/engine/round';
import { mostWinOf } from '../../core/engine/side-bets/offers';
import { Problem } from '../../platform/problems/problem';
import type { Game } from './game';
import type { Seat } from './game-state';

// Up to 2^53 every JSON reader is exact. A bet is taken only if no way of playing it can pass that, so a double, a split
// or an insurance never has to be refused. A round's own sums cannot get there: it has at most 21 bets of 10^12,
// and no side bet wins more than that.

/** Every hand is doubled and wins. Insurance is counted as won too, though both cannot be, and so is every side bet on offer. */
export function mostReturnOf(
  wagered: number,
  { rules, sideBets = [] }: Pick<RoundTerms, 'rules' | 'sideBets'>,
): number {
  const ofSideBets = sideBets.reduce((sum, offer) => sum + offer.maxBet + mostWinOf(offer), 0);
  return 4 * rules.maxHands * wagered + Math.ceil(1.5 * wagered) + rules.maxBoxesPerPlayer * ofSideBets;
}

function wageredBy(round: Round | undefined, sessionId: string): number {
  return round?.bets.reduce((sum, bet) => sum + (bet.sessionId === sessionId ? bet.amount : 0), 0) ?? 0;
}

/** No bet can stake more than it can return, so one bound serves both sums. */
export function sessionTooLarge({ open, table }: Game, seat: Seat, amount: number): Problem | false {
  const round = open?.round;
  const mostReturn = mostReturnOf(wageredBy(round, seat.sessionId) + amount, round?.terms ?? table);
  if (Math.max(seat.staked, seat.returned) <= Number.MAX_SAFE_INTEGER - mostReturn) return false;
  return new Problem(
    'total_too_large',
    "This bet could take the session's sums past 2^53. End the session and open a new one, or bet less.",
  );
}

/** The most that a wallet may hold before a bet. `round` has that bet already. */
export function mostBalanceBefore(round: Round, sessionId: string): number {
  return Number.MAX_SAFE_INTEGER - mostReturnOf(wageredBy(round, sessionId), round.terms);
}

export function walletTooLarge(): Problem {
  return new Problem(
    'total_too_large',
    'This bet could take the wallet past 2^53. Withdraw some of its balance, or bet less.',
  );
}
