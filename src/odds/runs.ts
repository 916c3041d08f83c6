import {
  addCounts,
  judgeShuffles,
  type ShuffleCounts,
  type ShuffleVerdict,
} from '../core/odds/shuffle-statistics';
import type { SideBetKind } from '../core/engine/side-bets/registry';
import type { Simulation } from '../core/odds/simulation';
import { sumOf, summarise, type Summary, type Tallies } from '../core/odds/tally';
import type { Workers } from './workers';

// A seed's results depend on these sizes, and on nothing about the threads.
export const ROUNDS_PER_BATCH = 100_000;
export const SHOES_PER_BATCH = 10_000;

/** Told how many more rounds or shoes are done. */
export type OnProgress = (done: number) => void;

export interface SimulationRun extends Simulation {
  seed: string;
  fairShuffle: boolean;
}

export interface RunSummary extends Summary {
  sideBets: (Summary & { kind: SideBetKind })[];
  roundsPerSecond: number;
}

export async function runSimulation(
  workers: Workers,
  run: SimulationRun,
  onProgress?: OnProgress,
): Promise<RunSummary> {
  const tallies: Tallies[] = [];
  const startedAt = performance.now();
  await workers.inBatches(run.rounds, ROUNDS_PER_BATCH, async (batch, rounds) => {
    tallies[batch] = await workers.run('playRounds', { ...run, batch, rounds });
    onProgress?.(rounds);
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const sideBets = (run.sideBets ?? []).map(({ kind }, index) => ({
    kind,
    ...summarise(sumOf(tallies.map((tally) => tally.sideBets[index]!))),
  }));
  return { ...summarise(sumOf(tallies)), sideBets, roundsPerSecond: Math.round(run.rounds / seconds) };
}

export async function runShuffleTest(
  workers: Workers,
  run: { decks: number; shoes: number; seed: string },
  onProgress?: OnProgress,
): Promise<ShuffleVerdict> {
  let sum: ShuffleCounts | undefined;
  await workers.inBatches(run.shoes, SHOES_PER_BATCH, async (batch, shoes) => {
    const counts = await workers.run('shuffleShoes', { ...run, batch, shoes });
    sum = sum ? addCounts(sum, counts) : counts;
    onProgress?.(shoes);
  });
  if (!sum) throw new RangeError('A shuffle test needs shoes.');
  return judgeShuffles(sum);
}
