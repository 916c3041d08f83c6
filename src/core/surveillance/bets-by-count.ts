import type { Observation } from './observation';
import { toPlaces } from './places';

/** Few rounds lie further out, so the two end groups take them all. */
export const FURTHEST_COUNT = 6;

export interface CountGroup {
  trueCount: number;
  rounds: number;
  roundsSatOut: number;
  averageBet: number | null;
  leastBet: number | null;
  mostBet: number | null;
}

export type Counted = Pick<Observation, 'bet'> & { trueCount: number };

/** Groups rounds by their true count, rounded down as a counter does it. Lowest first, and with no empty group. */
export function betsByCount(observations: readonly Counted[]): CountGroup[] {
  const groups = new Map<number, number[]>();
  for (const { trueCount, bet } of observations) {
    const step = Math.max(-FURTHEST_COUNT, Math.min(FURTHEST_COUNT, Math.floor(trueCount)));
    if (!groups.get(step)?.push(bet)) groups.set(step, [bet]);
  }
  return [...groups]
    .sort(([one], [other]) => one - other)
    .map(([trueCount, all]) => {
      const bets = all.filter((bet) => bet > 0).sort((one, other) => one - other);
      const total = bets.reduce((sum, bet) => sum + bet, 0);
      return {
        trueCount,
        rounds: bets.length,
        roundsSatOut: all.length - bets.length,
        averageBet: bets.length > 0 ? toPlaces(total / bets.length, 2) : null,
        leastBet: bets[0] ?? null,
        mostBet: bets.at(-1) ?? null,
      };
    });
}
