import { locale } from '../words';

/** What a table and a wallet both say of their money. */
export interface Currency {
  currency: string;
  currencyDecimals: number;
}

const written = (number: number | bigint, options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(locale ?? 'en', options).format(number);

const decimalSign = () => written(1.5).charAt(1);

/** Smallest units as a plain decimal: 1050 is `10.50`. Digits are moved, never divided, so nothing is rounded. */
export function toDecimal(amount: number, { currencyDecimals: decimals }: Currency): string {
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${amount < 0 ? '-' : ''}${digits.slice(0, point)}${decimals ? decimalSign() : ''}${digits.slice(point)}`;
}

/** A typed amount in smallest units, or null where it is none or could be read in two ways. */
export function fromDecimal(text: string, { currencyDecimals: decimals }: Currency): number | null {
  const [, whole, sign, fraction = ''] = /^(\d+)(?:([.,])(\d*))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return null;
  // A phone's keypad may have only the other sign. But before three digits, that one may as well group thousands.
  if (sign !== decimalSign() && fraction.length === 3) return null;
  const amount = Number(whole + fraction.padEnd(decimals, '0'));
  return Number.isSafeInteger(amount) ? amount : null;
}

/** For reading: `1,050.00`. */
export function money(amount: number, currency: Currency): string {
  return toDecimal(amount, currency)
    .replace(/\d+/, (whole) => written(BigInt(whole)))
    .replace('-', '−');
}

/** Without decimals that are all zero, where room is short. */
export function shortMoney(amount: number, currency: Currency): string {
  const whole = amount % 10 ** currency.currencyDecimals === 0;
  const text = money(amount, currency);
  return whole && currency.currencyDecimals > 0 ? text.slice(0, -1 - currency.currencyDecimals) : text;
}

export function signedMoney(amount: number, currency: Currency): string {
  return (amount > 0 ? '+' : '') + money(amount, currency);
}

/** A number that is no money, such as an average or a pay table's odds. */
export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  return written(value, options).replace('-', '−');
}

/** It is rounded before it is divided, since the division could tip a tie. */
export function percent(value: number, decimals = 2): string {
  return figure(Number(value.toFixed(decimals)) / 100, { style: 'percent', minimumFractionDigits: decimals });
}

/** The class that colours a win or a loss. */
export function toneOf(net: number): string {
  if (net === 0) return 'muted';
  return net > 0 ? 'good' : 'bad';
}
