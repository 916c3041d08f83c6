import { totalOf, type Card } from '../cards';
import type { Wager } from './wager';

const bustWithAtLeast = (count: number) => (cards: readonly Card[]) =>
  cards.length >= count && totalOf(cards).total > 21;

export const dealerBust = {
  title: 'Dealer bust',
  about: 'The dealer busts. The more cards, the more it pays.',
  cards: 'dealer',
  lines: {
    cards_8: { pays: 250, about: 'Bust with 8 or more cards', matches: bustWithAtLeast(8) },
    cards_7: { pays: 50, about: 'Bust with 7 cards', matches: bustWithAtLeast(7) },
    cards_6: { pays: 12, about: 'Bust with 6 cards', matches: bustWithAtLeast(6) },
    cards_5: { pays: 4, about: 'Bust with 5 cards', matches: bustWithAtLeast(5) },
    cards_4: { pays: 2, about: 'Bust with 4 cards', matches: bustWithAtLeast(4) },
    cards_3: { pays: 2, about: 'Bust with 3 cards', matches: bustWithAtLeast(3) },
  },
} satisfies Wager;
