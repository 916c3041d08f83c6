import type { Transaction } from '../../platform/database/database';
import { standingsFor } from '../../protection/standings';
import type { PlayerCommand } from '../play/commands';
import { isAllowed } from '../play/protection';
import { stakeOf } from '../play/stakes';
import type { ReadGame } from './game-reader';

/**
 * Call it before a command is decided under its game's lock. If the seat's allowance does not cover the stake,
 * this works out a new one from the books. All of a player's stakes pass this lock, so nothing can come between.
 */
export async function renewAllowance(
  tx: Transaction,
  { game, nowMs }: ReadGame,
  command: PlayerCommand,
): Promise<void> {
  const seat = game.seatOf(command.sessionId);
  const player = seat && game.players.get(seat.playerId);
  const stake = stakeOf(command, game.open?.round ?? null);
  const atMs = Math.max(nowMs, game.state.lastMoveMs);
  if (!seat || !player?.limitsVersion || !stake || isAllowed(stake, game, seat, atMs)) return;

  const { operatorId, currency } = game.table;
  const account = { operatorId, playerId: seat.playerId, currency, stakingSessionId: seat.sessionId };
  const standings = await standingsFor(tx, 'play', account, atMs);
  const most = Number.MAX_SAFE_INTEGER;
  player.tightest = standings[0];
  seat.allowance = {
    version: player.limitsVersion,
    amount: Math.min(most, ...standings.map(({ remaining }) => Number(remaining))),
    untilMs: Math.min(most, ...standings.map(({ steadyUntilMs }) => steadyUntilMs)),
  };
}
