import type { Rules } from '../core/engine/rules';
import { analyse } from '../core/odds/analysis';
import { handOdds, type HandQuestion } from '../core/odds/hand-odds';
import { fairShuffler, quickShuffler } from '../core/odds/shoes';
import { countShuffles } from '../core/odds/shuffle-statistics';
import { simulate, type Simulation } from '../core/odds/simulation';
import { nodeCryptography } from '../platform/cryptography';

// What a worker thread can be asked to do. This file is the thread's entry point, so it must not load Nest.

/** Each batch of a run draws from a stream of its own, whichever thread takes it. */
interface Seeded {
  seed: string;
  batch: number;
}

export { analyse };
export { reviewLogs } from './review-logs';

export function valueHand({ question, rules }: { question: HandQuestion; rules: Rules }) {
  return handOdds(question, rules);
}

export function playRounds({
  seed,
  batch,
  fairShuffle,
  ...simulation
}: Simulation & Seeded & { fairShuffle: boolean }) {
  const { rules } = simulation;
  const shuffler = fairShuffle
    ? fairShuffler(rules, seed, batch, nodeCryptography)
    : quickShuffler(rules, seed, batch);
  return simulate(simulation, shuffler);
}

export function shuffleShoes({ seed, batch, decks, shoes }: Seeded & { decks: number; shoes: number }) {
  return countShuffles(fairShuffler({ decks, burn: 'discard' }, seed, batch, nodeCryptography), decks, shoes);
}
