import { analyse, analysisKey } from '../../src/core/odds/analysis';
import { quickShuffler } from '../../src/core/odds/shoes';
import { simulate } from '../../src/core/odds/simulation';
import { summarise } from '../../src/core/odds/tally';

const analyses = new Map();

/** An analysis takes up to a second, so each is made once. */
export function analysisOf(rules) {
  if (!analyses.has(analysisKey(rules))) analyses.set(analysisKey(rules), analyse(rules));
  return analyses.get(analysisKey(rules));
}

/** Simulates the best play, and sums it up. */
export function play(rules, rounds, { ramp = undefined, shuffler = quickShuffler(rules, 'test', 0) } = {}) {
  return summarise(simulate({ rules, strategy: analysisOf(rules).strategy, rounds, ramp }, shuffler));
}
