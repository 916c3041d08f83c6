import { expireDebits } from './debits';
import type { Move } from './move';
import { deal, run } from './rounds';
import { leave } from './seats';
import { ensureNextShoe, retireAllShoes } from './shoes';

/** Does what the clock has made due: the deal, the answers that did not come, and the end of lost debits and idle sessions. */
export function settleOverdue(move: Move): void {
  const { game, atMs } = move;
  if (game.open && game.roundDueMs() <= atMs) {
    if (game.open.round.status === 'betting') deal(move, game.open.round);
    else run(move, { type: 'time_out' });
  }
  expireDebits(move, atMs);
  const idle = game.state.seats.filter((seat) => seat.expiresAtMs <= atMs && !game.hasBet(seat));
  if (idle.length > 0) leave(move, idle);
}

/** After a restore, seeds that are sealed here may have been revealed in the part of history that was lost. After a leak, the thief has them. */
export function recover(move: Move): void {
  expireDebits(move, Infinity);
  if (move.game.open) run(move, { type: 'void', cause: 'recovered' });
  retireAllShoes(move, 'recovered');
  if (move.game.state.seats.length > 0) ensureNextShoe(move);
}
