import { assertBetting } from '../../core/engine/betting';
import { assignBoxes, type BetWish } from '../../core/engine/boxes';
import type { Card } from '../../core/engine/cards';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems/problem';
import { playerBlocked } from '../../players/players.service';
import type { Seat } from './game-state';
import type { Move } from './move';
import { dealIfAllReady, openRound, run } from './rounds';
import { tableClosed } from './seats';
import { keepStack } from './shoes';

export interface BetRequest {
  bets: readonly BetWish[];
  clientSeed?: string;
  cut?: number;
  shoeCommitment?: string;
  ready?: boolean;
  stack?: readonly Card[];
}

/** Opens or joins a round with a seat's bets, and deals if that makes the table ready. */
export function placeBets(move: Move, seat: Seat, request: BetRequest): void {
  const { game } = move;
  const { sessionId } = seat;
  const { bets: wishes, clientSeed = null, cut = null, stack } = request;
  move.readsTable = true;
  checkRequest(move, seat, request);

  const round = game.open?.round ?? openRound(move);
  if (wishes.length > 0) {
    const others = game.state.seats.flatMap((other) => (other === seat ? [] : (other.box ?? [])));
    const bets = assignBoxes(round, wishes, { own: seat.box, others }).map((bet) => ({
      betId: newId('bet'),
      ...bet,
    }));
    run(move, { type: 'bet', sessionId, bets, clientSeed, cut });
  }
  if (stack?.length) keepStack(move, round, stack);
  seat.ready = request.ready !== false || round.terms.seating === 'private';
  dealIfAllReady(move);
}

function checkRequest({ game }: Move, seat: Seat, { bets, stack, shoeCommitment }: BetRequest): void {
  const { table, open, state } = game;
  if (bets.length > 0 && table.status === 'closed') throw tableClosed();
  if (bets.length > 0 && game.players.get(seat.playerId)?.status === 'blocked') throw playerBlocked();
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
  if (shoeCommitment !== undefined && shoeCommitment !== nextShoeCommitment) {
    const detail =
      'The next shoe has another commitment. Note the new one, choose a new client seed, and bet again.';
    throw new Problem('commitment_changed', detail, { nextShoeCommitment });
  }
}
