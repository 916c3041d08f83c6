import { randomNumber } from './random';

export type IdPrefix =
  | 'key'
  | 'tbl'
  | 'ply'
  | 'lim'
  | 'exc'
  | 'ses'
  | 'gam'
  | 'rnd'
  | 'bet'
  | 'sho'
  | 'trf'
  | 'adj'
  | 'txn'
  | 'whk'
  | 'evt'
  | 'req';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const EPOCH_MS = Date.UTC(2020, 0);
const TIME_DIGITS = 7;

/** An id starts with the time, so that new rows land together in an index. It is no secret. */
export function newId(prefix: IdPrefix): string {
  const time = digitsOf(Math.abs(Date.now() - EPOCH_MS), TIME_DIGITS);
  return `${prefix}_${time}${digitsOf(randomNumber(6), 5)}${digitsOf(randomNumber(6), 5)}`;
}

/** For operators and the keyring's keys: there are few of them, and every row or record names one. */
export function newShortId(prefix: 'opr' | 'sig' | 'sea' | 'hsh'): string {
  return `${prefix}_${digitsOf(randomNumber(6), 7)}`;
}

/** The number's last digits. */
function digitsOf(number: number, count: number): string {
  let digits = '';
  for (let rest = number; digits.length < count; rest = Math.floor(rest / DIGITS.length))
    digits = DIGITS.charAt(rest % DIGITS.length) + digits;
  return digits;
}
