import { randomFillSync } from 'node:crypto';

export type IdPrefix =
  'opr' | 'key' | 'tbl' | 'ply' | 'ses' | 'gam' | 'rnd' | 'bet' | 'sho' | 'trf' | 'sig' | 'sea' | 'req';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const EPOCH_MS = Date.UTC(2020, 0);
const TIME_DIGITS = 7;
const RANDOM_DIGITS = 10;

const entropy = Buffer.alloc(4096);
let used = entropy.length;

/** An id starts with the time, so that new rows land together in an index. It is no secret. */
export function newId(prefix: IdPrefix): string {
  const codes = new Array<number>(TIME_DIGITS + RANDOM_DIGITS);
  let time = Date.now() - EPOCH_MS;
  for (let i = TIME_DIGITS - 1; i >= 0; i--, time = Math.floor(time / DIGITS.length)) {
    codes[i] = DIGITS.charCodeAt(time % DIGITS.length);
  }
  if (used + RANDOM_DIGITS > entropy.length) {
    randomFillSync(entropy);
    used = 0;
  }
  for (let i = TIME_DIGITS; i < codes.length; i++)
    codes[i] = DIGITS.charCodeAt((entropy[used++] ?? 0) % DIGITS.length);
  return `${prefix}_${String.fromCharCode(...codes)}`;
}
