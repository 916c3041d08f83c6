import type { Movement } from '../../core/engine/money';
import { newId } from '../../platform/ids';
import type { Move, OwedCall } from './move';

// At a table that the operator's wallet funds, a move makes one credit for each player to whom it returns anything.

export function credit(move: Move, roundId: string, { type, sessionId, amount }: Movement): void {
  const owed = creditOf(move, roundId, move.game.bettorSeat(sessionId).playerId, sessionId);
  owed.amount += amount;
  if (type === 'refund') owed.refunded += amount;
}

/** Tells the wallet of everybody who staked that the round is over, even if they won nothing or have left. */
export function closeCredits(move: Move, roundId: string): void {
  const { state } = move.game;
  for (const [playerId, sessionId] of Object.entries(state.debtors ?? {})) {
    creditOf(move, roundId, playerId, sessionId).roundClosed = true;
  }
  state.debtors = undefined;
}

function creditOf({ owed }: Move, roundId: string, playerId: string, sessionId: string): OwedCall {
  let call = owed.find((other) => other.type === 'credit' && other.playerId === playerId);
  if (!call) {
    call = { type: 'credit', id: newId('txn'), sessionId, playerId, roundId, amount: 0, refunded: 0 };
    owed.push(call);
  }
  return call;
}
