import { TALLIED, type Observation } from './observation';

/** The stored form follows this order. `count` is the true count, and `size` the logarithm of the bet. */
export const SUMMED = [
  'rounds',
  'roundsSatOut',
  'countedRounds',
  'count',
  'countSquared',
  'size',
  'sizeSquared',
  'countBySize',
  ...TALLIED,
] as const;

/** All that a player's figures come from. Every one adds up, so any period is the sum of its parts. */
export type Sums = Record<(typeof SUMMED)[number], number>;

export function sumsFrom(values: readonly (number | null)[] = []): Sums {
  return Object.fromEntries(SUMMED.map((name, index) => [name, values[index] ?? 0])) as Sums;
}

export function addTo(sums: Sums, observation: Observation): Sums {
  const { bet, units, trueCount } = observation;
  sums[bet > 0 ? 'rounds' : 'roundsSatOut']++;
  for (const name of TALLIED) sums[name] += observation[name];
  if (trueCount === null) return sums;
  // With plain amounts, one huge bet at a bad count would hide a thousand rounds of counting.
  const size = Math.log1p(units);
  sums.countedRounds++;
  sums.count += trueCount;
  sums.countSquared += trueCount ** 2;
  sums.size += size;
  sums.sizeSquared += size ** 2;
  sums.countBySize += trueCount * size;
  return sums;
}
