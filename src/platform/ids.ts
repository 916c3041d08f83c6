import { fewRandomBytes } from './random';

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
  const codes: number[] = [];
  for (
    let time = Math.abs(Date.now() - EPOCH_MS);
    codes.length < TIME_DIGITS;
    time = Math.floor(time / DIGITS.length)
  ) {
    codes.unshift(DIGITS.charCodeAt(time % DIGITS.length));
  }
  return `${prefix}_${String.fromCharCode(...codes, ...randomDigits(10))}`;
}

/** For operators and the keyring's keys: there are few of them, and every row or record names one. */
export function newShortId(prefix: 'opr' | 'sig' | 'sea' | 'hsh'): string {
  return `${prefix}_${String.fromCharCode(...randomDigits(7))}`;
}

function randomDigits(count: number): number[] {
  const codes: number[] = [];
  for (const byte of fewRandomBytes(count)) codes.push(DIGITS.charCodeAt(byte % DIGITS.length));
  return codes;
}
