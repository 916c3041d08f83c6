import { newMemory, TALLIED, type Memory, type Observation } from '../core/surveillance/observation';
import { addTo, sumsFrom, type Sums } from '../core/surveillance/sums';
import type { Period } from '../platform/period';

/** So that a row stays small: each new round writes it again. */
const MOST_ROUNDS = 32;
/** So that the index on a stretch's start finds all that reach into a period. */
const LONGEST_MS = 86_400_000;

/** What is kept of one player at one table from batch to batch. */
export interface Watch {
  memory: Memory;
  /** When the first round that they saw of their latest shoe finished. */
  shoeSinceMs: number;
  stretch: { number: number; firstMs: number; rounds: number } | null;
}

export function newWatch(): Watch {
  return { memory: newMemory(), shoeSinceMs: 0, stretch: null };
}

/** The sums of some rounds. Money is apart, since it must stay exact. */
export interface Totals {
  staked: bigint;
  returned: bigint;
  sums: Sums;
}

export function noTotals(): Totals {
  return { staked: 0n, returned: 0n, sums: sumsFrom() };
}

export function addRound(totals: Totals, observation: Observation): void {
  totals.staked += BigInt(observation.staked);
  totals.returned += BigInt(observation.returned);
  addTo(totals.sums, observation);
}

/** Gives a round its place: in the open stretch, or at the start of a new one. */
export function placeIn(watch: Watch, finishedMs: number): NonNullable<Watch['stretch']> {
  const open = watch.stretch;
  const fits =
    open && open.rounds < MOST_ROUNDS && finishedMs >= open.firstMs && finishedMs < open.firstMs + LONGEST_MS;
  watch.stretch = fits ? open : { number: (open?.number ?? 0) + 1, firstMs: finishedMs, rounds: 0 };
  watch.stretch.rounds++;
  return watch.stretch;
}

/** The stored form follows this order, after the time and the true count. */
const PACKED = ['staked', 'returned', 'units', ...TALLIED] as const;

/** One short line: times count from the stretch's start, and a 0 is left out. */
export function pack(observation: Observation, firstMs: number): string {
  const values = PACKED.map((name) => observation[name] || '');
  return `${[observation.finishedMs - firstMs, observation.trueCount, ...values].join().replace(/,+$/, '')}\n`;
}

export interface PackedStretch {
  firstMs: number;
  observations: string;
}

/** An SQL expression for the `PackedStretch` of the stretch `s`. */
export const PACKED_STRETCH = `json_build_object(
  'firstMs', (extract(epoch FROM s.first_at) * 1000)::bigint, 'observations', s.observations)`;

/** The rounds of a stretch that finished in a period. */
export function unpack({ firstMs, observations }: PackedStretch, period: Period): Observation[] {
  const [fromMs, toMs] = [period.from?.getTime() ?? -Infinity, period.to?.getTime() ?? Infinity];
  return observations
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [afterMs, trueCount, ...values] = line.split(',');
      return {
        finishedMs: firstMs + Number(afterMs),
        trueCount: trueCount ? Number(trueCount) : null,
        ...Object.fromEntries(PACKED.map((name, index) => [name, Number(values[index] ?? 0)])),
      } as Observation;
    })
    .filter(({ finishedMs }) => finishedMs >= fromMs && finishedMs < toMs);
}

/** An SQL condition for the stretches `s` of the operator `$1` that reach into the period from `$2` to `$3`. */
export const IN_PERIOD = `s.operator_id = $1 AND s.last_at >= $2 AND s.first_at < $3
  AND s.first_at > $2::timestamptz - interval '${LONGEST_MS} milliseconds'`;
