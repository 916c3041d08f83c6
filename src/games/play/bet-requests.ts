import type { RoundEvent } from '../../core/engine/events';
import { Problem } from '../../platform/problems/problem';
import type { Game } from './game';

/** Bets that are placed and taken back stay in a round's log. The engine has no such bound, so older logs still replay. */
const MOST_BET_REQUESTS = 20;

/** How many requests have placed bets in a round, by player. It is read from the log, which every release writes. */
export function countBetRequests(
  events: readonly RoundEvent[],
  playerOfSession: Partial<Record<string, string>>,
): Map<string, number> {
  const counts = new Map<string, number>();
  let lastRequest = 0;
  for (const event of events) {
    if (event.type !== 'bet_placed' || event.request === lastRequest) continue;
    lastRequest = event.request;
    const playerId = playerOfSession[event.sessionId];
    if (playerId) counts.set(playerId, (counts.get(playerId) ?? 0) + 1);
  }
  return counts;
}

export function noteBetRequest({ open }: Game, playerId: string): void {
  open?.betRequests.set(playerId, (open.betRequests.get(playerId) ?? 0) + 1);
}

export function tooManyBets({ open }: Game, playerId: string): Problem | false {
  if (open?.round.status !== 'betting' || (open.betRequests.get(playerId) ?? 0) < MOST_BET_REQUESTS)
    return false;
  return new Problem(
    'too_many_bets',
    `A player places bets at most ${MOST_BET_REQUESTS} times in a round. Keep the bets that you have, or wait for the next round.`,
  );
}
