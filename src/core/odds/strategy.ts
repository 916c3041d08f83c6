import { HOLDINGS, POINTS, TEN, type Holding } from './holdings';
import { bestPlay, type Play, type PlayValues } from './plays';

/**
 * The best play of every holding against every upcard, as bytes, which pass cheaply between threads.
 * Each byte has a bit for every play that beats all the plays with a lower bit; with none, the hand stands.
 * So where a play is not allowed, as after a split, the next bit down is the next best.
 */
export type Strategy = Uint8Array;

export const PREFERS = { hit: 1, double: 2, split: 4, surrender: 8 } as const;

export function emptyStrategy(): Strategy {
  return new Uint8Array(HOLDINGS.length * TEN);
}

/** `Holding.plus` by ids, in one block: following the objects costs the simulator a cache miss for each card. */
const NEXT_ID = Uint16Array.from(HOLDINGS.flatMap((hand) => POINTS.map((card) => hand.plus[card]?.id ?? 0)));

export function idAfter(holdingId: number, card: number): number {
  return NEXT_ID[holdingId * TEN + card - 1]!;
}

export function preferencesOf(strategy: Strategy, holdingId: number, upcard: number): number {
  return strategy[holdingId * TEN + upcard - 1]!;
}

export function learn(strategy: Strategy, hand: Holding, upcard: number, values: PlayValues): void {
  const considered: Play[] = [];
  for (const play of ['hit', 'double', 'split', 'surrender'] as const) {
    considered.push(play);
    if (bestPlay(values, considered) === play) strategy[hand.id * TEN + upcard - 1]! |= PREFERS[play];
  }
}
