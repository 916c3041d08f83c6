import { data as iso4217 } from 'currency-codes';

// The replay page bundles this file too, for a receipt that is opened without a key.

export const PLAY_MONEY = 'FUN';

/** ISO 4217 gives metals, funds and test codes no minor unit, so they must be declared like any other. */
const WITHOUT_MINOR_UNIT = /^X(AG|AU|B[A-D]|DR|PD|PT|SU|TS|UA|XX)$/;

/** The decimals of the currencies that need no declaration. */
export const BUILT_IN_DECIMALS: ReadonlyMap<string, number> = new Map([
  ...iso4217
    .filter(({ code }) => !WITHOUT_MINOR_UNIT.test(code))
    .map(({ code, digits }) => [code, digits] as const),
  // Newer than the library's list.
  ['XCG', 2],
  [PLAY_MONEY, 2],
]);

export function isIsoCode(code: string): boolean {
  return code !== PLAY_MONEY && (BUILT_IN_DECIMALS.has(code) || WITHOUT_MINOR_UNIT.test(code));
}
