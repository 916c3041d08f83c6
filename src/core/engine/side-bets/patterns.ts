import { rankOf, suitOf, type Card } from '../cards';

export function sameRank(cards: readonly Card[]): boolean {
  return cards.every((card) => rankOf(card) === rankOf(cards[0]!));
}

export function sameSuit(cards: readonly Card[]): boolean {
  return cards.every((card) => suitOf(card) === suitOf(cards[0]!));
}

/** Whether three cards have these three different ranks, such as '678', in any order. */
export function haveRanks(cards: readonly Card[], ranks: string): boolean {
  for (const rank of ranks) if (!cards.some((card) => rankOf(card) === rank)) return false;
  return true;
}
