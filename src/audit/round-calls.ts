import { movementsOf } from '../core/engine/money';
import { isFinished, type Round } from '../core/engine/round';
import { unpackEvents, type PackedEvents } from '../core/formats/packing';
import type { RoundCall, RoundCalls } from '../funding/transaction-reader';
import type { MoneyFault } from './money-fault';

type DueCall = Omit<RoundCall, 'id'>;

/** The first way in which the calls to the operator's wallet are not what a round's moves call for. It names no player. */
export function callsFault(
  moves: readonly PackedEvents[],
  round: Round,
  { calls, playerOfSession }: RoundCalls,
): MoneyFault | null {
  const due = callsDue(moves, round, playerOfSession);
  for (const call of calls) {
    const { id, type, playerId, amount, roundClosed } = call;
    const match = due.findIndex(
      (other) =>
        other.type === type &&
        other.playerId === playerId &&
        other.amount === amount &&
        other.roundClosed === roundClosed,
    );
    if (match < 0)
      return {
        transactionId: id,
        detail: `Wallet call ${id}, a ${describe(call)}, is not called for by the round's events.`,
      };
    due.splice(match, 1);
  }
  return due[0] ? { detail: `The wallet calls lack a ${describe(due[0])}.` } : null;
}

/** For each move and player, one debit for all stakes and one credit for all returns. The last move credits all who staked. */
function callsDue(
  moves: readonly PackedEvents[],
  round: Round,
  playerOfSession: RoundCalls['playerOfSession'],
): DueCall[] {
  const due: DueCall[] = [];
  for (const move of moves) {
    const first = due.length;
    const closes = move === moves.at(-1) && isFinished(round);
    const add = (type: 'debit' | 'credit', playerId: string | null, amount: number) => {
      const call = due.slice(first).find((other) => other.type === type && other.playerId === playerId);
      if (call) call.amount += amount;
      else due.push({ type, playerId, amount, roundClosed: closes && type === 'credit' });
    };
    for (const { type, sessionId, amount } of movementsOf(unpackEvents(move), round))
      add(type === 'stake' ? 'debit' : 'credit', playerOfSession[sessionId] ?? sessionId, Math.abs(amount));
    if (closes) for (const { playerId } of [...due]) add('credit', playerId, 0);
  }
  return due;
}

function describe({ type, amount, roundClosed }: DueCall): string {
  return `${roundClosed ? 'closing ' : ''}${type} of ${amount}`;
}
