import type { Round } from '../round';
import { SIDE_BET_KINDS, type SideBetKind } from './registry';

export interface Sums {
  staked: number;
  returned: number;
}

export interface SideBetSums extends Sums {
  kind: SideBetKind;
  bets: number;
}

/** A round's side bets, for each kind that it has any of. */
export function sideBetSumsOf({ bets, terms }: Round): SideBetSums[] {
  if (!terms.sideBets) return [];
  const all = bets.flatMap((bet) => bet.sideBets);
  return SIDE_BET_KINDS.flatMap((kind) => {
    const ofKind = all.filter((side) => side.kind === kind);
    const sum = (field: 'amount' | 'returned') => ofKind.reduce((total, side) => total + side[field], 0);
    return ofKind.length > 0
      ? { kind, bets: ofKind.length, staked: sum('amount'), returned: sum('returned') }
      : [];
  });
}

/** A round without its side bets. Insurance is part of the main game. */
export function mainGameSumsOf({ bets }: Round): Sums {
  const sums = { staked: 0, returned: 0 };
  for (const { staked, returned, sideBets } of bets) {
    sums.staked += sideBets.reduce((rest, side) => rest - side.amount, staked);
    sums.returned += sideBets.reduce((rest, side) => rest - side.returned, returned);
  }
  return sums;
}
