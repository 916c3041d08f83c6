/**
 * A balance or a sum of money. It is a `bigint` only past 2^53, which no bet is allowed to reach, but which the first
 * release may have stored.
 */
export type Total = number | bigint;

export function toTotal(value: string | bigint): Total {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : BigInt(value);
}
