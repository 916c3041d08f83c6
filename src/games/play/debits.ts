import { Refusal } from '../../core/engine/refusal';
import { newId } from '../../platform/ids';
import { Problem, requestInFlight } from '../../platform/problems/problem';
import type { PlayerCommand } from './commands';
import { decide } from './decide';
import type { PendingDebit } from './game-state';
import { Move, type EndedDebit } from './move';
import { stakeOf } from './stakes';

// A stake from the operator's wallet takes two moves, with the call to the wallet between them. The first notes a pending
// debit in the game's state. Whichever move takes it out again plays it or drops it, so that it can never be both.

/** Longer than the longest wait for a wallet. After it, the debit's instance is taken for dead. */
export const DEBIT_LIFE_MS = 13_000;

/** Why a debit is not played. `balance` is given if the wallet has confirmed it. */
export type DebitFailure = { refused: boolean; error: string; balance?: number };

/** Plays a command that stakes nothing. Of one that stakes, it notes only the debit, and only if the rules would allow it. */
export function playOrAskDebit(move: Move, command: PlayerCommand, keyHash: string | null): void {
  const { game, atMs } = move;
  const { state } = game;
  if (keyHash && state.debits?.some((debit) => debit.keyHash === keyHash)) throw requestInFlight();
  const stake = stakeOf(command, move.round);
  if (!stake) return decide(move, command);

  const rehearsal = new Move(game.copy(), atMs, { rehearsal: true });
  decide(rehearsal, command);
  move.relyOn(rehearsal);

  // The wallet is told the round before it opens, and all who bet first must name the same one.
  const roundId = move.round?.id ?? (state.nextRoundId ??= newId('rnd'));
  const seat = game.bettorSeat(command.sessionId);
  const { sessionId, playerId } = seat;
  const expiresAtMs = atMs + DEBIT_LIFE_MS;
  move.asks = { id: newId('txn'), sessionId, playerId, roundId, ...stake, keyHash, expiresAtMs };
  (state.debits ??= []).push(move.asks);
  seat.expiresAtMs = Math.max(seat.expiresAtMs, expiresAtMs);
}

/** Plays the command that the wallet has now paid for, or throws its refusal. The game may have moved on since. */
export function playDebit(move: Move, command: PlayerCommand, id: string, balance: number): void {
  const { state, open } = move.game;
  const debit = state.debits?.find((pending) => pending.id === id);
  if (!debit) throw Problem.walletUnavailable('The stake took too long, and is given back.');
  if (command.type === 'bet') {
    const { roundId } = debit;
    if (open ? open.round.id !== roundId || open.round.status !== 'betting' : state.nextRoundId !== roundId) {
      const detail =
        'Betting closed before the wallet answered, so the stake is given back. Bet on the next round.';
      throw new Refusal('betting_closed', detail, { roundId });
    }
    command = { ...command, newRoundId: roundId };
    state.nextRoundId = undefined;
  }
  end(move, debit, { status: 'confirmed', balance });
  // Before the command, which may end the round.
  (state.debtors ??= {})[debit.playerId] = debit.sessionId;
  const stake = stakeOf(command, move.round);
  decide(move, command);
  if (stake?.amount !== debit.amount) throw new Error(`The stake is not what debit ${id} took.`);
}

/** Gives up a debit, unless another move has played or dropped it. Only one that the wallet has refused needs no rollback. */
export function dropDebit(move: Move, id: string, { refused, error, balance }: DebitFailure): void {
  const debit = move.game.state.debits?.find((pending) => pending.id === id);
  if (!debit) return;
  end(move, debit, { status: refused ? 'refused' : 'rolled_back', error, balance });
  if (refused) return;
  const { sessionId, playerId, roundId, amount } = debit;
  const refunded = balance === undefined ? 0 : amount;
  move.owed.push({
    type: 'rollback',
    id: newId('txn'),
    sessionId,
    playerId,
    roundId,
    amount,
    refunded,
    debitId: id,
  });
}

/** Rolls back the debits whose time is up by `atMs`. */
export function expireDebits(move: Move, atMs: number): void {
  for (const { id, expiresAtMs } of move.game.state.debits ?? []) {
    if (expiresAtMs <= atMs)
      dropDebit(move, id, { refused: false, error: 'Its instance did not finish it.' });
  }
}

function end(move: Move, debit: PendingDebit, outcome: Omit<EndedDebit, 'debit'>): void {
  const { state } = move.game;
  const left = state.debits?.filter((other) => other !== debit) ?? [];
  state.debits = left.length > 0 ? left : undefined;
  // A wallet may close a round at its rollback, so an id that nobody waits for is not used again.
  if (!left.some(({ roundId }) => roundId === state.nextRoundId)) state.nextRoundId = undefined;
  move.endedDebits.push({ debit, ...outcome });
}
