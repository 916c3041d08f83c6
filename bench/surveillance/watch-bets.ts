import { figuresOf, THRESHOLDS } from '../../src/core/surveillance/figures';
import { newMemory, observe } from '../../src/core/surveillance/observation';
import { reviewRound } from '../../src/core/surveillance/review';
import { addTo, SUMMED, sumsFrom, type Sums } from '../../src/core/surveillance/sums';
import { playAt, PLAYER, type Scene } from './simulated-table';

export const WINDOW = 500;
/** Not a multiple of a shoe's rounds, so that windows start anywhere in one. */
const WINDOW_STEP = 25;

export interface Watched {
  /** The round after which staff, who look after every round, first saw the flag. Infinity for never. */
  flaggedAt: number;
  /** The same for the test alone, without the least correlation. */
  significantAt: number;
  /** Whether they ever saw the flag in a report on the latest `WINDOW` rounds. */
  flaggedInWindow: boolean;
}

/** Puts one simulated player through the statistics of the report, until they are flagged or the rounds are up. */
function watchBets(scene: Scene, rounds: number, seed: string, stream: number): Watched {
  const watched: Watched = { flaggedAt: Infinity, significantAt: Infinity, flaggedInWindow: false };
  const [memory, sums] = [newMemory(), sumsFrom()];
  const earlier: Sums[] = [];
  const table = playAt(scene, seed, stream);
  for (let played = 1; played <= rounds; played++) {
    const review = reviewRound(table.next().value);
    addTo(sums, observe(memory, review, review.parts.get(PLAYER) ?? 'sat_out')!);
    const { flags, countPValue } = figuresOf(sums);
    if ((countPValue ?? 1) <= THRESHOLDS.mostCountPValue)
      watched.significantAt = Math.min(watched.significantAt, played);
    if (flags.includes('counter')) return { ...watched, flaggedAt: played, flaggedInWindow: true };
    if (played % WINDOW_STEP !== 0) continue;
    const start = earlier.push({ ...sums }) > WINDOW / WINDOW_STEP && earlier.shift();
    if (!start) continue;
    const window = sumsFrom(SUMMED.map((name) => sums[name] - start[name]));
    watched.flaggedInWindow ||= figuresOf(window).flags.includes('counter');
  }
  return watched;
}

export function watchMany(scene: Scene, players: number, rounds: number, seed: string): Watched[] {
  return Array.from({ length: players }, (_, player) => watchBets(scene, rounds, seed, player));
}
