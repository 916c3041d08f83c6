import { amount, choice, object, refTo, since, type Shape } from '../../shapes';
import type { Card } from '../cards';
import { dealerBust } from './dealer-bust';
import { luckyTotal } from './lucky-total';
import { pairs } from './pairs';
import { threeCard } from './three-card';
import { lineOf, type Wager } from './wager';

const KINDS = {
  pairs: { ...pairs, since: 2 },
  three_card: { ...threeCard, since: 2 },
  lucky_total: { ...luckyTotal, since: 2 },
  dealer_bust: { ...dealerBust, since: 2 },
};

export type SideBetKind = keyof typeof KINDS;
export type SideBetLine = { [Kind in SideBetKind]: keyof (typeof KINDS)[Kind]['lines'] }[SideBetKind];

/** Every side bet, with the version that added it. They are staked and settled in this order, so add at the end. */
export const SIDE_BETS: Record<SideBetKind, Wager & { since: number }> = KINDS;

export const SIDE_BET_KINDS = Object.keys(SIDE_BETS) as SideBetKind[];

export function linesOf(kind: SideBetKind): SideBetLine[] {
  return Object.keys(SIDE_BETS[kind].lines) as SideBetLine[];
}

/** The best line that a side bet's cards make, or null if it loses. */
export function winningLine(kind: SideBetKind, cards: readonly Card[]): SideBetLine | null {
  return lineOf(SIDE_BETS[kind], cards) as SideBetLine | null;
}

/** A choice among what the side bets name, each value from its side bet's version on. */
function choiceOf<Value extends string>(valuesOf: (kind: SideBetKind) => Value[]) {
  const added: Record<number, Value[]> = {};
  for (const kind of SIDE_BET_KINDS) (added[SIDE_BETS[kind].since] ??= []).push(...valuesOf(kind));
  return choice([], added);
}

export const sideBetKind = choiceOf((kind) => [kind]);
export const sideBetLine = choiceOf(linesOf);

/** The amount that a bet puts on each kind. */
export type SideStakes = Partial<Record<SideBetKind, number>>;

export const sideStakes: Shape<SideStakes> = object(
  Object.fromEntries(SIDE_BET_KINDS.map((kind) => [kind, since(SIDE_BETS[kind].since, amount(100))])),
  refTo('SideStakes'),
);

/** The stakes as a list, in the registry's order. */
export function listStakes(stakes: SideStakes = {}): { kind: SideBetKind; amount: number }[] {
  const list = [];
  for (const kind of SIDE_BET_KINDS)
    if (stakes[kind] !== undefined) list.push({ kind, amount: stakes[kind] });
  return list;
}

/** A bet's amount together with its side bets. */
export function stakeWithSideBets(bet: { amount: number; sideBets?: SideStakes }): number {
  return listStakes(bet.sideBets).reduce((sum, side) => sum + side.amount, bet.amount);
}
