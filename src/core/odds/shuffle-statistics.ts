import { PACK } from '../engine/cards';
import type { Shuffler } from './shoes';

const CARDS = PACK.length;
const INDEX_OF = new Map(PACK.map((card, index) => [card, index]));
/** The point that a standard normal variable passes once in a hundred times. */
const Z_99 = 2.3263478740408408;

/** With fewer, some counts are expected so seldom that chi-squared does not describe them. */
export const FEWEST_SHOES = 1000;

export interface ShuffleCounts {
  shoes: number;
  /** How often each card lay at each position, and how often each card followed each. */
  byPosition: Float64Array;
  byNeighbour: Float64Array;
}

export interface ChiSquared {
  statistic: number;
  degreesOfFreedom: number;
  /** A fair shuffle stays at or below this 99 times in 100. */
  limit: number;
  passed: boolean;
}

export interface ShuffleVerdict {
  shoes: number;
  cardByPosition: ChiSquared;
  neighbouringPairs: ChiSquared;
  passed: boolean;
}

export function countShuffles(shuffler: Shuffler, decks: number, shoes: number): ShuffleCounts {
  const size = decks * CARDS;
  const byPosition = new Float64Array(size * CARDS);
  const byNeighbour = new Float64Array(CARDS * CARDS);
  for (let done = 0; done < shoes; done++) {
    const shoe = shuffler();
    // The shoe is read as a ring, so that every card has a neighbour on both sides.
    let before = INDEX_OF.get(shoe.cardAt(size - 1, 0))!;
    for (let position = 0; position < size; position++) {
      const card = INDEX_OF.get(shoe.cardAt(position, 0))!;
      byPosition[position * CARDS + card]!++;
      byNeighbour[before * CARDS + card]!++;
      before = card;
    }
  }
  return { shoes, byPosition, byNeighbour };
}

export function addCounts(a: ShuffleCounts, b: ShuffleCounts): ShuffleCounts {
  return {
    shoes: a.shoes + b.shoes,
    byPosition: a.byPosition.map((count, index) => count + b.byPosition[index]!),
    byNeighbour: a.byNeighbour.map((count, index) => count + b.byNeighbour[index]!),
  };
}

export function judgeShuffles(counts: ShuffleCounts): ShuffleVerdict {
  const cardByPosition = testPositions(counts);
  const neighbouringPairs = testNeighbours(counts);
  const passed = cardByPosition.passed && neighbouringPairs.passed;
  return { shoes: counts.shoes, cardByPosition, neighbouringPairs, passed };
}

/** A shoe's cards are drawn without replacement, which makes Pearson's sum larger by size / (size - 1). */
function testPositions({ shoes, byPosition }: ShuffleCounts): ChiSquared {
  const size = byPosition.length / CARDS;
  const expected = shoes / CARDS;
  const pearson = byPosition.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return chiSquared((pearson * (size - 1)) / size, (size - 1) * (CARDS - 1));
}

/**
 * Pearson's sum in two parts: how often two cards meet, and which of them comes first. Two cards cannot each
 * follow the other in one shoe, which makes the second part larger by size / (size - 2).
 */
function testNeighbours({ shoes, byPosition, byNeighbour }: ShuffleCounts): ChiSquared {
  const size = byPosition.length / CARDS;
  const decks = size / CARDS;
  const expected = (shoes * decks * decks) / (size - 1);
  const expectedTwins = (shoes * decks * (decks - 1)) / (size - 1);
  let meeting = 0;
  let order = 0;
  for (let a = 0; a < CARDS; a++) {
    if (decks > 1) meeting += (byNeighbour[a * CARDS + a]! - expectedTwins) ** 2 / expectedTwins;
    for (let b = 0; b < a; b++) {
      const forward = byNeighbour[a * CARDS + b]!;
      const backward = byNeighbour[b * CARDS + a]!;
      meeting += (forward + backward - 2 * expected) ** 2 / (2 * expected);
      order += (forward - backward) ** 2 / (2 * expected);
    }
  }
  const possiblePairs = decks > 1 ? CARDS * CARDS : CARDS * (CARDS - 1);
  return chiSquared(meeting + (order * (size - 2)) / size, possiblePairs - (2 * CARDS - 1));
}

/** The limit is Wilson and Hilferty's, which is all but exact with thousands of degrees of freedom. */
function chiSquared(statistic: number, degreesOfFreedom: number): ChiSquared {
  const variance = 2 / (9 * degreesOfFreedom);
  const limit = degreesOfFreedom * (1 - variance + Z_99 * Math.sqrt(variance)) ** 3;
  return { statistic, degreesOfFreedom, limit, passed: statistic <= limit };
}
