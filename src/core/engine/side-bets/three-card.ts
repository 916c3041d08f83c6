import type { Card } from '../cards';
import { haveRanks, sameRank, sameSuit } from './patterns';
import type { Wager } from './wager';

/** An ace is high or low, but K A 2 is no straight. */
const STRAIGHTS = ['A23', '234', '345', '456', '567', '678', '789', '89T', '9TJ', 'TJQ', 'JQK', 'QKA'];

const isStraight = (cards: readonly Card[]) => STRAIGHTS.some((ranks) => haveRanks(cards, ranks));

export const threeCard = {
  title: 'Three card',
  about: "The box's first two cards and the upcard make a poker hand.",
  cards: 'box_and_upcard',
  lines: {
    suited_trips: {
      pays: 100,
      about: 'Suited three of a kind',
      matches: (cards) => sameSuit(cards) && sameRank(cards),
    },
    straight_flush: {
      pays: 40,
      about: 'Straight flush',
      matches: (cards) => sameSuit(cards) && isStraight(cards),
    },
    trips: { pays: 30, about: 'Three of a kind', matches: sameRank },
    straight: { pays: 10, about: 'Straight', matches: isStraight },
    flush: { pays: 5, about: 'Flush', matches: sameSuit },
  },
} satisfies Wager;
