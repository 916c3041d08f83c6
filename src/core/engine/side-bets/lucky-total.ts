import { rankOf, totalOf, type Card } from '../cards';
import { haveRanks, sameSuit } from './patterns';
import type { Wager } from './wager';

const is777 = (cards: readonly Card[]) => cards.every((card) => rankOf(card) === '7');
const is678 = (cards: readonly Card[]) => haveRanks(cards, '678');
const total = (cards: readonly Card[]) => totalOf(cards).total;

export const luckyTotal = {
  title: 'Lucky total',
  about: "The box's first two cards and the upcard make 19, 20 or 21.",
  cards: 'box_and_upcard',
  lines: {
    suited_777: { pays: 200, about: 'Suited 7 7 7', matches: (cards) => sameSuit(cards) && is777(cards) },
    suited_678: { pays: 100, about: 'Suited 6 7 8', matches: (cards) => sameSuit(cards) && is678(cards) },
    any_777: { pays: 50, about: '7 7 7', matches: is777 },
    any_678: { pays: 30, about: '6 7 8', matches: is678 },
    suited_21: { pays: 15, about: 'Suited 21', matches: (cards) => sameSuit(cards) && total(cards) === 21 },
    total_21: { pays: 3, about: 'Total of 21', matches: (cards) => total(cards) === 21 },
    total_20: { pays: 2, about: 'Total of 20', matches: (cards) => total(cards) === 20 },
    total_19: { pays: 2, about: 'Total of 19', matches: (cards) => total(cards) === 19 },
  },
} satisfies Wager;
