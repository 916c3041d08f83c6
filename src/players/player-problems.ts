import { Problem } from '../platform/problems/problem';

export function playerBlocked(): Problem {
  return new Problem(
    'player_blocked',
    'This player is blocked. Open rounds and withdrawals still work; an admin can unblock.',
  );
}
