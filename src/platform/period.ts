import { Problem } from './problems/problem';

/** Refuses a range `[from, to)` that runs backwards, which is a slip and not a question. */
export function checkPeriod({ from, to }: { from?: Date; to?: Date }): void {
  if (from && to && from > to) throw Problem.invalid('/to', 'to must not be before from. Swap them.');
}
