import { noChoices } from './choices';
import { newCountMemory, noScores, SCORES, seeRound, type CountMemory } from './count-test';
import { toPlaces } from './places';
import type { Part, RoundReview } from './review';

/** To read a new card, add up the hand and choose, with the network both ways, takes a person longer than this. */
export const QUICK_MS = 500;
/** Even a person's simplest reactions differ by more than this, most of the time. */
export const STEADY_MS = 30;

/** What a round adds to a player's figures as it stands. */
export const TALLIED = [
  'bet',
  'decisions',
  'timedAnswers',
  'mistakes',
  'mistakeCost',
  'quickAnswers',
  'steadyAnswers',
  'timeOuts',
  ...SCORES,
] as const;

/** One player's round. `bet` is 0 if they sat it out. */
export interface Observation extends Record<(typeof TALLIED)[number], number> {
  finishedMs: number;
  staked: number;
  returned: number;
  /** The bet in the table's minimum bets. */
  units: number;
  /** Of the cards that the player had seen when they bet. Null if there was nothing to count. */
  trueCount: number | null;
}

/** What is carried from one of a player's rounds at a table to the next. */
export interface Memory extends CountMemory {
  lastAnswerMs: number | null;
}

export function newMemory(): Memory {
  return { ...newCountMemory(), lastAnswerMs: null };
}

/** How a player was at a round: with bets, seated at the deal without one, or seated at another moment of it. */
export type Presence = Part | 'sat_out' | 'looked_in';

/** Updates the memory by a round that the player saw. Null if the round tells nothing of them. */
export function observe(memory: Memory, review: RoundReview, presence: Presence): Observation | null {
  const part = typeof presence === 'object' ? presence : undefined;
  const bet = part?.bet ?? 0;
  const seen = review.shown && seeRound(memory, review.shown, presence === 'looked_in' ? null : bet, part);
  if (presence === 'looked_in' || (!part && !seen)) return null;

  const { decisions, timeOuts, mistakes, mistakeCost, answerMs } = part?.choices ?? noChoices();
  const before = [memory.lastAnswerMs ?? Infinity, ...answerMs];
  memory.lastAnswerMs = answerMs.at(-1) ?? memory.lastAnswerMs;
  return {
    finishedMs: review.finishedMs,
    bet,
    staked: part?.staked ?? 0,
    returned: part?.returned ?? 0,
    units: toPlaces(bet / review.minBet, 2),
    trueCount: seen && toPlaces(seen.trueCount, 2),
    decisions,
    timeOuts,
    mistakes,
    mistakeCost: toPlaces(mistakeCost, 4),
    timedAnswers: answerMs.length,
    quickAnswers: answerMs.filter((ms) => ms < QUICK_MS).length,
    steadyAnswers: answerMs.filter((ms, index) => Math.abs(ms - before[index]!) <= STEADY_MS).length,
    ...(seen?.scores ?? noScores()),
  };
}
