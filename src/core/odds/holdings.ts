import { bestTotal } from '../engine/cards';

/** The points that a card can have, with an ace as 1. */
export const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const ACE = 1;
export const TEN = 10;

/** How many cards there are of each value, indexed by points. Index 0 is unused. */
export type Counts = readonly number[];

/** A hand without its order and its suits, which have no bearing on the odds. */
export interface Holding {
  /** Its index in `HOLDINGS`. */
  id: number;
  /** The sum of `cardKey` over its cards. */
  key: number;
  counts: Counts;
  size: number;
  total: number;
  soft: boolean;
  /** The holding after one more card, by its points; null for a bust. */
  plus: (Holding | null)[];
}

/** Five bits for each value, so that a sum of keys names a set of cards and stays an exact integer. */
export function cardKey(points: number): number {
  return 32 ** (points - 1);
}

function allHoldings(): Holding[] {
  const byKey = new Map<number, Holding>();
  const visit = (key: number, counts: Counts, size: number, hardTotal: number): Holding => {
    const total = bestTotal(hardTotal, counts[ACE] !== 0);
    const holding: Holding = { id: byKey.size, key, counts, size, ...total, plus: [null] };
    byKey.set(key, holding);
    for (const card of POINTS) {
      const next = key + cardKey(card);
      holding.plus[card] =
        hardTotal + card > 21
          ? null
          : (byKey.get(next) ??
            visit(next, counts.with(card, counts[card]! + 1), size + 1, hardTotal + card));
    }
    return holding;
  };
  visit(0, Array<number>(TEN + 1).fill(0), 0, 0);
  return [...byKey.values()];
}

/** Every hand that is not bust, the empty one first. */
export const HOLDINGS: readonly Holding[] = allHoldings();
export const NO_CARDS = HOLDINGS[0]!;

export function holdingOf(...cards: number[]): Holding {
  return cards.reduce((holding, card) => {
    const next = holding.plus[card];
    if (!next) throw new RangeError(`The hand ${cards.join(', ')} is bust.`);
    return next;
  }, NO_CARDS);
}

/** The points of the two cards of a pair, or 0 for any other hand. */
export function pairOf(holding: Holding): number {
  return holding.size === 2 ? Math.max(0, holding.counts.indexOf(2)) : 0;
}

export function freshShoe(decks: number): Counts {
  return [0, ...POINTS.map((card) => (card === TEN ? 16 : 4) * decks)];
}

export function sizeOf(cards: Counts): number {
  return cards.reduce((sum, count) => sum + count, 0);
}

export function rankName(points: number): string {
  return points === ACE ? 'A' : points === TEN ? 'T' : String(points);
}
