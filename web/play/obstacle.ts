import type { LiveTable } from './live-table';

export type Obstacle = 'excluded' | 'closed' | 'paused' | 'realityCheck' | 'changed' | 'broke';

/** What keeps the player from a new bet, the weightiest first. */
export function obstacleOf(live: LiveTable): Obstacle | null {
  const { table, session, exclusion } = live;
  const hasCome = (time: string | null) => time !== null && Date.parse(time) <= live.api.now();
  if (exclusion && !hasCome(exclusion.until)) return 'excluded';
  if (table.status === 'closed') return 'closed';
  if (live.paused) return 'paused';
  if (live.realityCheckDue || hasCome(session.realityCheckAt)) return 'realityCheck';
  if (table.version !== live.agreed.version) return 'changed';
  // A stake in an open round may yet come back, so its player is not broke.
  return live.balance < table.minBet && live.idle ? 'broke' : null;
}
