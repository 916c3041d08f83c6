/** What a table and a wallet both say of their money. */
export interface Currency {
  currency: string;
  currencyDecimals: number;
}

/** Smallest units as a plain decimal: 1050 is `10.50`. Digits are moved, never divided, so nothing is rounded. */
export function toDecimal(amount: number, { currencyDecimals: decimals }: Currency): string {
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${amount < 0 ? '-' : ''}${digits.slice(0, point)}${decimals ? '.' : ''}${digits.slice(point)}`;
}

/** A typed amount in smallest units, or null where it is none or could be read in two ways. */
export function fromDecimal(text: string, { currencyDecimals: decimals }: Currency): number | null {
  // Before three digits a comma may as well group thousands.
  const [, whole, fraction = ''] = /^(\d+)(?:(?:\.|,(?!\d{3}$))(\d*))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return null;
  const amount = Number(whole + fraction.padEnd(decimals, '0'));
  return Number.isSafeInteger(amount) ? amount : null;
}

/** For reading: `1,050.00`. */
export function money(amount: number, currency: Currency): string {
  return toDecimal(amount, currency)
    .replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en'))
    .replace('-', '−');
}

/** Without decimals that are all zero, where room is short. */
export function shortMoney(amount: number, currency: Currency): string {
  return money(amount, currency).replace(/\.0+$/, '');
}

export function signedMoney(amount: number, currency: Currency): string {
  return (amount > 0 ? '+' : '') + money(amount, currency);
}

/** The class that colours a win or a loss. */
export function toneOf(net: number): string {
  if (net === 0) return 'muted';
  return net > 0 ? 'good' : 'bad';
}
