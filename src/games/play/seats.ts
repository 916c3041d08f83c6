import { capacityOf } from '../../core/engine/rules';
import { Problem } from '../../platform/problems/problem';
import type { Game } from './game';
import type { Seat } from './game-state';
import type { Move } from './move';
import { dealIfAllReady } from './rounds';
import { ensureNextShoe, retireAllShoes } from './shoes';

export function tableClosed({ stopped }: Game): Problem {
  return new Problem(
    'table_closed',
    stopped
      ? 'The operator has stopped play at every table. Open rounds are played out; for more, come back later.'
      : 'This table is closed. Open rounds are played out; for more, choose another table.',
  );
}

export function sessionEnded(): Problem {
  return new Problem('session_ended', 'This session has ended. Open a new one to play on.');
}

export interface Newcomer {
  sessionId: string;
  playerId: string;
  keyId: string;
  box?: number;
  lastDealMs?: number;
}

export function sitDown(move: Move, { sessionId, playerId, keyId, box, lastDealMs }: Newcomer): Seat {
  const { table, state, house } = move.game;
  if (move.game.closed) throw tableClosed(move.game);
  if (state.seats.length >= capacityOf(table.rules)) {
    throw new Problem(
      'table_full',
      'Every place at this table is taken. Wait for one, or choose another table.',
    );
  }
  const seat: Seat = {
    sessionId,
    playerId,
    box: null,
    generation: 1,
    ready: false,
    expiresAtMs: move.atMs + house.sessionIdleMs,
    staked: 0,
    returned: 0,
    lastDealMs,
  };
  if (box !== undefined) holdBox(move, seat, box);
  state.seats.push(seat);
  move.record({ type: 'session_opened', sessionId, playerId, keyId });
  ensureNextShoe(move);
  return seat;
}

/** Gives a seat a new generation of tokens, its whole idle time again, and another box if it asks for one. */
export function renewSeat(move: Move, seat: Seat, box?: number): void {
  if (box !== undefined && box !== seat.box) holdBox(move, seat, box);
  seat.generation++;
  seat.expiresAtMs = move.atMs + move.game.house.sessionIdleMs;
}

function holdBox({ game }: Move, seat: Seat, box: number): void {
  const { boxes } = game.table.rules;
  if (box > boxes) throw Problem.invalid('/box', `box must be one of this table's, 1 to ${boxes}.`);
  if (game.state.seats.some((other) => other.box === box)) {
    throw new Problem('box_taken', `Another player holds box ${box}. Choose another, or leave box out.`);
  }
  seat.box = box;
}

export function leave(move: Move, seats: readonly Seat[]): void {
  const { game } = move;
  if (seats.some((seat) => game.hasBet(seat))) {
    const detail =
      'This session has a bet in an open round. Play it out, or take the bet back before the deal.';
    throw new Problem('round_in_progress', detail, { roundId: game.open?.round.id });
  }
  game.state.seats = game.state.seats.filter((seat) => !seats.includes(seat));
  move.leavers.push(...seats);
  if (game.state.seats.length === 0) retireAllShoes(move, 'game_ended');
  else dealIfAllReady(move);
}
