import { totalOf } from '../../src/core/engine/cards';
import type { Round } from '../../src/core/engine/round';
import type { Counter } from '../../src/core/odds/counter';
import type { Chance } from '../support/chance';

/** What a player knows when they bet. */
export interface Knowledge {
  counter: Counter;
  chance: Chance;
  /** Their last bet, in minimum bets, and what it won or lost. */
  last: number;
  net: number;
  lastRound: Round | null;
  /** Their result since the shuffle, in money. */
  netInShoe: number;
}

/** Gives the next bet in minimum bets, or 0 to sit the round out. */
export type Bettor = (knowledge: Knowledge) => number;

export const MOST_UNITS = 128;

function dealerBust(round: Round | null): boolean {
  return totalOf(round?.dealer.flatMap(({ card }) => card ?? []) ?? []).total > 21;
}

export const BETTORS = {
  flat: () => 1,
  random: ({ chance }) => chance.between(1, 8),
  martingale: ({ last, net }) => (net === 0 ? last : net < 0 && last < MOST_UNITS ? 2 * last : 1),
  pressing: ({ last, net }) => (net === 0 ? last : net > 0 && last < 8 ? 2 * last : 1),
  dAlembert: ({ last, net }) => Math.min(16, Math.max(1, last - Math.sign(net))),
  chasing: ({ netInShoe }) => (netInShoe < 0 ? 4 : 1),
  hunch: ({ lastRound }) => (dealerBust(lastRound) ? 4 : 1),
  resting: ({ last, net, chance }) =>
    last === 0 ? Number(chance.percent(30)) : Number(net >= 0 || chance.percent(60)),

  counter: ({ counter }) => counter.bet(),
  /** Looks like a gambler: at most doubles after a win, at most halves after a loss, and keeps the bet through a shuffle. */
  camouflaged: ({ counter, last, net }) => {
    const wanted = counter.bet();
    if (wanted > last) return net > 0 ? Math.min(wanted, 2 * last) : last;
    return net < 0 ? Math.max(wanted, Math.ceil(last / 2)) : last;
  },
  noisy: ({ counter, chance }) => (chance.percent(33) ? chance.between(1, 8) : counter.bet()),
  sittingOut: ({ counter }) => Number(counter.trueCount >= 1),
  leavingBadCounts: ({ counter }) => Number(counter.trueCount > -1),
} satisfies Record<string, Bettor>;
