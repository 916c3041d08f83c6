import { stakeOfAnswer, type NewStake } from '../../core/engine/money';
import type { Round } from '../../core/engine/round';
import { stakeWithSideBets } from '../../core/engine/side-bets/registry';
import { playerBlocked } from '../../players/player-problems';
import { tooManyBets } from './bet-requests';
import type { PlayerCommand } from './commands';
import { sessionTooLarge } from './exact-sums';
import type { Game } from './game';
import type { Seat } from './game-state';
import { pastLimit, untilNextBet, untilRealityCheck, whileExcluded } from './protection';
import { tableClosed } from './seats';

/** What a command stakes if the rules allow it. It is given no shoe, so it tells nothing of the cards. */
export function stakeOf(command: PlayerCommand, round: Round | null): NewStake | null {
  if (command.type === 'act') return round && stakeOfAnswer(round, command);
  if (command.type === 'withdraw' || command.bets.length === 0) return null;
  return { reason: 'bet', amount: command.bets.reduce((sum, bet) => sum + stakeWithSideBets(bet), 0) };
}

type Guard = (stake: NewStake, game: Game, seat: Seat) => Error | false;

/** A round that has begun is played out: only a limit stops its stakes. The commit checks the wallet. */
const GUARDS: Guard[] = [
  ({ reason }, game) => reason === 'bet' && game.closed && tableClosed(game),
  ({ reason }, { players }, { playerId }) =>
    reason === 'bet' && players.get(playerId)?.status === 'blocked' && playerBlocked(),
  whileExcluded,
  ({ reason }, game, { playerId }) => reason === 'bet' && tooManyBets(game, playerId),
  ({ reason, amount }, game, seat) => reason === 'bet' && sessionTooLarge(game, seat, amount),
  untilRealityCheck,
  pastLimit,
  untilNextBet,
];

/** The one gate that every stake passes. */
export function admitStake(stake: NewStake, game: Game, seat: Seat): void {
  for (const guard of GUARDS) {
    const refusal = guard(stake, game, seat);
    if (refusal) throw refusal;
  }
}
