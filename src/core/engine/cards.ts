export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** One pack, in the order that every shuffle starts from. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const POINTS_BY_RANK_CODE = new Uint8Array(128);
RANKS.forEach((rank, index) => (POINTS_BY_RANK_CODE[rank.charCodeAt(0)] = Math.min(index + 1, 10)));

/** A card's points, with an ace as 1. */
export function points(card: Card): number {
  return POINTS_BY_RANK_CODE[card.charCodeAt(0)] ?? 0;
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export interface Total {
  total: number;
  soft: boolean;
}

/** The best total of cards whose points, with aces as 1, add up to `hardTotal`. */
export function bestTotal(hardTotal: number, hasAce: boolean): Total {
  const soft = hasAce && hardTotal <= 11;
  return { total: soft ? hardTotal + 10 : hardTotal, soft };
}

export function totalOf(cards: readonly Card[]): Total {
  const hardTotal = cards.reduce((sum, card) => sum + points(card), 0);
  return bestTotal(
    hardTotal,
    cards.some((card) => points(card) === 1),
  );
}

export function isCard(value: unknown): value is Card {
  return (PACK as readonly unknown[]).includes(value);
}

/** Spells a card as people type it (`as`, ` 10D `) in the one form that the game uses. */
export function spellCard(text: string): string {
  return text.trim().toUpperCase().replace(/^10/, 'T');
}
