import { LRUCache } from 'lru-cache';
import { unpackEvents, type PackedEvents } from '../core/formats/packing';
import { Unsupported } from '../core/formats/versions';
import { analysisKey } from '../core/odds/analysis';
import { handKey, handOdds, pointsOfRank, type HandOdds, type HandQuestion } from '../core/odds/hand-odds';
import { HandValues } from '../core/odds/hand-values';
import type { Rules } from '../core/engine/rules';
import { reviewLog, type LogReview } from '../core/surveillance/review';

export type ReviewResult = LogReview | { fault: string; unsupported: boolean };

const hands = new LRUCache<string, HandOdds>({ max: 20_000 });
/** Hands against one upcard share most of their work. This is enough for four sets of rules. */
const upcards = new LRUCache<string, HandValues>({ max: 40 });

/** `handOdds`, for a thread that values hand after hand. */
export function rememberedOdds(question: HandQuestion, rules: Rules): HandOdds {
  const key = handKey(question, rules);
  const known = hands.get(key);
  if (known) return known;
  const upcard = pointsOfRank(question.upcard);
  const upcardKey = `${analysisKey(rules)} ${upcard}`;
  const values = upcards.get(upcardKey) ?? HandValues.against(upcard, rules);
  upcards.set(upcardKey, values);
  const odds = handOdds(question, rules, values);
  // They would take 28 MB for each set of rules, and a hand is valued only once.
  values.forgetOutcomes();
  hands.set(key, odds);
  return odds;
}

/** Reviews finished rounds, each given as the JSON of its stored moves. One that fails spoils no other. */
export async function reviewLogs(logs: (string | null)[]): Promise<ReviewResult[]> {
  const results: ReviewResult[] = [];
  for (const log of logs) {
    try {
      const moves = JSON.parse(log ?? '[]') as PackedEvents[];
      results.push(await reviewLog(moves.flatMap(unpackEvents), rememberedOdds));
    } catch (error) {
      results.push({ fault: (error as Error).message, unsupported: error instanceof Unsupported });
    }
  }
  return results;
}
