import { suitOf, type Card } from '../cards';
import { sameRank, sameSuit } from './patterns';
import type { Wager } from './wager';

const isRed = (card: Card) => suitOf(card) === 'H' || suitOf(card) === 'D';
const sameColour = (cards: readonly Card[]) => cards.every(isRed) || !cards.some(isRed);

export const pairs = {
  title: 'Pairs',
  about: "The box's first two cards are of one rank.",
  cards: 'box',
  lines: {
    perfect: { pays: 25, about: 'Pair of one suit', matches: (cards) => sameRank(cards) && sameSuit(cards) },
    coloured: {
      pays: 12,
      about: 'Pair of one colour',
      matches: (cards) => sameRank(cards) && sameColour(cards),
    },
    mixed: { pays: 6, about: 'Pair of red and black', matches: sameRank },
  },
} satisfies Wager;
