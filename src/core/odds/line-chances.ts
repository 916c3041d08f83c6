import { PACK, RANKS, type Card } from '../engine/cards';
import type { Rules } from '../engine/rules';
import { lineOf, type Wager } from '../engine/side-bets/wager';
import { dealerStands } from './dealer-odds';
import { freshShoe, NO_CARDS, POINTS, sizeOf, type Holding } from './holdings';

/** The chance that each line is the best one. A line that no cards make is absent. */
export type LineChances = ReadonlyMap<string, number>;

type Shoe = Pick<Rules, 'decks' | 'dealerHitsSoft17'>;

/** For each line, how many ordered deals from the 52 faces make it: with no face twice, with one twice, and thrice. */
type Deals = Map<string, number[]>;

// Lists of tables ask for these, so each is worked out once. There are 16 shoes for each wager.
const knownDeals = new Map<Wager, Deals>();
const knownChances = new Map<Wager, Map<string, LineChances>>();

function kept<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key)!;
}

/** From a fresh shoe, by putting every possible deal to the wager's own lines. */
export function lineChances(wager: Wager, shoe: Shoe): LineChances {
  const byShoe = kept(knownChances, wager, () => new Map<string, LineChances>());
  return kept(byShoe, `${shoe.decks},${shoe.dealerHitsSoft17}`, () =>
    wager.cards === 'dealer' ? ofDealersHand(wager, shoe) : ofFirstCards(wager, shoe),
  );
}

function ofFirstCards(wager: Wager, { decks }: Shoe): LineChances {
  const size = wager.cards === 'box' ? 2 : 3;
  const ordered = (cards: number, taken: number): number =>
    taken === 0 ? 1 : cards * ordered(cards - 1, taken - 1);
  const chances = new Map<string, number>();
  for (const [line, deals] of kept(knownDeals, wager, () => dealsOf(wager))) {
    const ways = deals.reduce(
      (sum, count, repeats) => sum + count * ordered(decks, repeats + 1) * decks ** (size - repeats - 1),
      0,
    );
    chances.set(line, ways / ordered(decks * PACK.length, size));
  }
  return chances;
}

function dealsOf(wager: Wager): Deals {
  const deals: Deals = new Map();
  const count = (cards: Card[]) => {
    const line = lineOf(wager, cards);
    if (line === null) return;
    // The box's two cards are taken in one order, which stands for both.
    kept(deals, line, () => cards.map(() => 0))[cards.length - new Set(cards).size]! +=
      cards[0] === cards[1] ? 1 : 2;
  };
  PACK.forEach((first, index) => {
    for (const second of PACK.slice(index)) {
      if (wager.cards === 'box') count([first, second]);
      else for (const upcard of PACK) count([first, second, upcard]);
    }
  });
  return deals;
}

/**
 * The players' cards are unknown, and so leave the dealer's chances as they are. Hands of the same points are taken
 * as one, so a wager on the dealer must not go by suits, by the ranks of tens, or by the order of the cards.
 */
function ofDealersHand(wager: Wager, { decks, dealerHitsSoft17 }: Shoe): LineChances {
  const shoe = freshShoe(decks);
  const chances = new Map<string, number>();
  // The map grows as it is walked, breadth first, so a hand comes after all that lead to it.
  const drawing = new Map<Holding, number>([[NO_CARDS, 1]]);
  for (const [hand, chanceOfHand] of drawing) {
    const cards = POINTS.flatMap((card) => Array<Card>(hand.counts[card]!).fill(spadeOf(card)));
    for (const card of POINTS) {
      const chance = (chanceOfHand * (shoe[card]! - hand.counts[card]!)) / (sizeOf(shoe) - hand.size);
      if (chance === 0) continue;
      const next = hand.plus[card];
      if (next && !dealerStands(next, dealerHitsSoft17)) {
        drawing.set(next, (drawing.get(next) ?? 0) + chance);
        continue;
      }
      const line = lineOf(wager, [...cards, spadeOf(card)]);
      if (line !== null) chances.set(line, (chances.get(line) ?? 0) + chance);
    }
  }
  return chances;
}

function spadeOf(points: number): Card {
  return `${RANKS[points - 1]!}S`;
}
