import { Problem } from './problems/problem';

/** Refuses a range whose `from` is after its `to`. */
export function checkPeriod({ from, to }: { from?: Date; to?: Date }): void {
  if (from && to && from > to) throw Problem.invalid('/to', 'to must not be before from. Swap them.');
}
