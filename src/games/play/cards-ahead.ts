import type { Card } from '../../core/engine/cards';
import type { Shoe } from '../../core/engine/commands';

/** Enough for nearly every round of one player. */
const CARDS_AHEAD = 20;

/**
 * Keeps only the open round's cards and the next few, and shuffles again for more. A whole shoe is a third of a cached
 * game, and thousands of them cost the collector more than the shuffles do.
 */
export class CardsAhead implements Shoe {
  private firstCard = 0;
  private cards: Card[] = [];

  constructor(private readonly shuffle: () => Shoe) {}

  cardAt(position: number, firstCard: number): Card {
    // What comes after the shoe's end depends on where the round began, so no card is kept for another round.
    const kept = firstCard === this.firstCard && this.cards[position - firstCard];
    if (kept) return kept;
    const shoe = this.shuffle();
    this.firstCard = firstCard;
    this.cards = [];
    for (let next = firstCard; next < position + CARDS_AHEAD; next++)
      this.cards.push(shoe.cardAt(next, firstCard));
    return shoe.cardAt(position, firstCard);
  }
}
