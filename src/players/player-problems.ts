import { Problem } from '../platform/problems/problem';
import type { Player } from './player.entity';

export function playerBlocked(): Problem {
  return new Problem(
    'player_blocked',
    'This player is blocked. Open rounds and withdrawals still work; an admin can unblock.',
  );
}

export function playerErased(): Problem {
  return new Problem(
    'player_erased',
    'This player has been erased, and takes no session, deposit or change. POST /v1/players makes a new one.',
  );
}

/** The end of a permanent exclusion: the last time that the API can name. */
export const FOREVER_MS = Date.parse('9999-12-31T23:59:59.999Z');

/** As answers and records tell it: null for one that is permanent. */
export function endOfExclusion(untilMs: number): string | null {
  return untilMs < FOREVER_MS ? new Date(untilMs).toISOString() : null;
}

/** The refusal for a player who is excluded at this moment. */
export function exclusionOf(untilMs: number | null | undefined, nowMs: number): Problem | false {
  if (!untilMs || untilMs <= nowMs) return false;
  const until = endOfExclusion(untilMs);
  return new Problem(
    'player_excluded',
    `This player is excluded ${until ? `until ${until}` : 'for ever'}. Open rounds and withdrawals still work.`,
    { until },
  );
}

/** Why a player gets no new session or deposit at this moment, if they do not. */
export function barOf({ status, excludedUntil, erasedAt }: Player, nowMs: number): Problem | false {
  if (status === 'blocked') return playerBlocked();
  return exclusionOf(excludedUntil?.getTime(), nowMs) || (erasedAt !== null && playerErased());
}
