import type { Rules } from '../engine/rules';
import { ACE, pairOf, POINTS, rankName, type Holding } from './holdings';
import { bestPlay, PLAYS, type Play, type PlayValues } from './plays';

/** Two first cards against an upcard, with the chance of that deal. */
export interface Opening {
  cards: [number, number];
  hand: Holding;
  upcard: number;
  chance: number;
  values: PlayValues;
}

export interface ChartCell {
  action: Play;
  /** The best play for when `action` is not allowed. */
  otherwise: Play;
}

export interface ChartRow {
  /** A hard total (`16`), or two cards (`A,7`, `8,8`). */
  hand: string;
  /** One for each of the chart's `upcards`. */
  plays: ChartCell[];
}

export interface Chart {
  upcards: string[];
  hard: ChartRow[];
  soft: ChartRow[];
  pairs: ChartRow[];
  /** The two-card hands that are better played otherwise than their total's row says. */
  exceptions: { hand: string; upcard: string; action: Play }[];
}

const ACE_LAST = [...POINTS.slice(1), ACE];
const HARD_TOTALS = Array.from({ length: 15 }, (_, index) => index + 5);

export function chartOf(openings: readonly Opening[], rules: Rules): Chart {
  const exceptions: Chart['exceptions'] = [];
  const row = (hand: string, belongs: (hand: Holding) => boolean): ChartRow => ({
    hand,
    plays: ACE_LAST.map((upcard) => {
      const members = openings.filter((opening) => opening.upcard === upcard && belongs(opening.hand));
      const values = weightedValues(members);
      const action = bestPlay(values);
      for (const member of members) {
        const own = bestPlay(member.values);
        if (own === action) continue;
        exceptions.push({ hand: member.cards.map(rankName).join(), upcard: rankName(upcard), action: own });
      }
      return { action, otherwise: bestPlay(values, fallbacksOf(action, pairOf(members[0]!.hand), rules)) };
    }),
  });
  return {
    upcards: ACE_LAST.map(rankName),
    hard: HARD_TOTALS.map((total) =>
      row(String(total), (hand) => hand.total === total && !hand.soft && !pairOf(hand)),
    ),
    soft: POINTS.slice(1, -1).map((card) =>
      row(`A,${card}`, (hand) => hand.soft && hand.total === 11 + card),
    ),
    pairs: ACE_LAST.map((card) =>
      row(`${rankName(card)},${rankName(card)}`, (hand) => pairOf(hand) === card),
    ),
    exceptions,
  };
}

/** A total may be of three cards, which only hit or stand. A pair has two, and loses a play by coming from a split. */
function fallbacksOf(action: Play, pair: number, rules: Rules): Play[] {
  if (!pair || action === 'hit' || action === 'stand') return ['hit'];
  const mayDouble = rules.doubleAfterSplit && (pair !== ACE || rules.hitSplitAces);
  const plays: Play[] = mayDouble ? ['hit', 'double', 'split'] : ['hit', 'split'];
  return plays.filter((play) => play !== action);
}

function weightedValues(openings: readonly Opening[]): PlayValues {
  const sums: PlayValues = { stand: 0 };
  for (const { chance, values } of openings) {
    for (const play of PLAYS) {
      const value = values[play];
      if (value !== undefined) sums[play] = (sums[play] ?? 0) + chance * value;
    }
  }
  return sums;
}
