import { assertBetting } from '../../core/engine/betting';
import { assignBoxes } from '../../core/engine/boxes';
import { Problem } from '../../platform/problems/problem';
import { noteBetRequest } from './bet-requests';
import type { BetCommand } from './commands';
import { mostBalanceBefore } from './exact-sums';
import type { Seat } from './game-state';
import type { Move } from './move';
import { dealIfAllReady, openRound, run } from './rounds';
import { keepStack } from './shoes';

/** Opens or joins a round with a seat's bets, and deals if that makes the table ready. */
export function placeBets(move: Move, seat: Seat, command: BetCommand): void {
  const { game } = move;
  const { sessionId, clientSeed, cut, stack } = command;
  move.readsTable = true;
  checkRequest(move, seat, command);

  const round = game.open?.round ?? openRound(move, command.newRoundId);
  if (command.bets.length > 0) {
    const others = game.state.seats.flatMap((other) => (other === seat ? [] : (other.box ?? [])));
    const bets = assignBoxes(round, command.bets, { own: seat.box, others });
    run(move, { type: 'bet', sessionId, bets, clientSeed, cut });
    noteBetRequest(game, seat.playerId);
    move.mostBalance = mostBalanceBefore(round, sessionId);
  }
  if (stack?.length) keepStack(move, round, stack);
  seat.ready = command.ready || round.terms.seating === 'private';
  dealIfAllReady(move);
}

function checkRequest({ game }: Move, seat: Seat, { bets, stack, shoeCommitment }: BetCommand): void {
  const { table, open, state } = game;
  if (stack && table.mode !== 'sandbox') {
    throw new Problem(
      'sandbox_only',
      'Only a sandbox table takes a stack. Leave it out, or play at a table in FUN.',
    );
  }
  if (open) assertBetting(open.round, seat.sessionId);
  if (bets.length === 0 && !game.hasBet(seat)) {
    throw Problem.invalid(
      '/bets',
      'bets must hold a bet. An empty list only sets ready, for a session that has one already.',
    );
  }
  const nextShoeCommitment = state.next?.commitment;
  if (shoeCommitment !== null && shoeCommitment !== nextShoeCommitment) {
    const detail =
      'The next shoe has another commitment. Note the new one, choose a new client seed, and bet again.';
    throw new Problem('commitment_changed', detail, { nextShoeCommitment });
  }
}
