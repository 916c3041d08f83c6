import type { Card } from '../cards';

/** One line of a pay table. */
export interface Line {
  /** So many to one, unless the table says otherwise. A released default never changes. */
  pays: number;
  about: string;
  /** It is asked only when no better line has matched. */
  matches(cards: readonly Card[]): boolean;
}

/** A bet on cards, beside the bet on the hand: a side bet, or insurance. */
export interface Wager {
  title: string;
  about: string;
  /** What it is judged by: a box's first two cards, those and then the upcard, or all the dealer's cards. */
  cards: 'box' | 'box_and_upcard' | 'dealer';
  /** Best first. */
  lines: Record<string, Line>;
}

/** What each line pays, at so many to one. */
export type Pays = Record<string, number>;

/** The best line that these cards make, or null if the wager loses. */
export function lineOf({ lines }: Wager, cards: readonly Card[]): string | null {
  for (const name in lines) if (lines[name]!.matches(cards)) return name;
  return null;
}

export function defaultPaysOf({ lines }: Wager): Pays {
  return Object.fromEntries(Object.entries(lines).map(([name, { pays }]) => [name, pays]));
}

/** What comes back from a wager, its stake included. */
export function returnOn(amount: number, line: string | null, pays: Pays): number {
  return line === null ? 0 : amount * (pays[line]! + 1);
}
