import { decisionClosed } from '../../core/engine/actions';
import { roundFinished } from '../../core/engine/settlement';
import { placeBets } from './bets';
import type { PlayerCommand } from './commands';
import type { Seat } from './game-state';
import type { Move } from './move';
import { run } from './rounds';
import { sessionEnded } from './seats';
import { admitStake, stakeOf } from './stakes';

/** Plays a player's command into a move, or throws its refusal. It touches no database. */
export function decide(move: Move, command: PlayerCommand): void {
  const { game, movements } = move;
  const seat = game.seatOf(command.sessionId);
  if (!seat) throw sessionEnded();
  const stake = stakeOf(command, move.round);
  if (stake) admitStake(stake, game, seat);

  const before = movements.length;
  carryOut(move, seat, command);
  const staked = movements
    .slice(before)
    .reduce((sum, { type, amount }) => (type === 'stake' ? sum - amount : sum), 0);
  if (staked !== (stake?.amount ?? 0))
    throw new Error(`A ${command.type} staked ${staked}, which is not what the gate admitted.`);
}

function carryOut(move: Move, seat: Seat, command: PlayerCommand): void {
  if (command.type === 'bet') return placeBets(move, seat, command);
  if (move.round?.id !== command.roundId) throw command.type === 'act' ? decisionClosed() : roundFinished();
  run(move, command);
}
