import { totalOf } from '../cards';
import type { Wager } from './wager';

/** It is not in the registry: the rules offer it during the round, at fixed odds, and it has its own events. */
export const insurance = {
  title: 'Insurance',
  about: 'The dealer, who shows an ace, has a natural.',
  cards: 'dealer',
  lines: {
    natural: {
      pays: 2,
      about: 'Blackjack',
      matches: (cards) => cards.length === 2 && totalOf(cards).total === 21,
    },
  },
} satisfies Wager;
