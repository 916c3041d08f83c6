import { Problem } from './problems/problem';
import type { RequestWarning } from './warnings';

/** Includes `from`, and excludes `to`. */
export interface Period {
  from?: Date;
  to?: Date;
}

/** Refuses a range whose `from` is after its `to`. */
export function checkPeriod({ from, to }: Period): void {
  if (from && to && from > to) throw Problem.invalid('/to', 'to must not be before from. Swap them.');
}

/** An empty period is no error, since a program that polls may well ask for one. A person meant that day. */
export function periodWarnings({ from, to }: Period): RequestWarning[] {
  if (!from || from.getTime() !== to?.getTime()) return [];
  const detail =
    'from equals to, so the period is empty: to is not part of it. For one whole day, give the next day as to.';
  return [{ code: 'empty_period', detail }];
}
