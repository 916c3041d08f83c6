import { shortMoney, type Currency } from '../shared/money';

/** Casino colours, by a chip's worth in whole units. */
const COLOURS: [number, string][] = [
  [1000, '#b9770e'],
  [500, '#6f3fa8'],
  [100, '#23262b'],
  [25, '#14804a'],
  [10, '#1f62b8'],
  [5, '#c22b33'],
];

export function Chip({ amount, currency }: { amount: number; currency: Currency }) {
  const label = shortMoney(amount, currency);
  const colour = COLOURS.find(([worth]) => amount >= worth * 10 ** currency.currencyDecimals)?.[1];
  return (
    <span class="chip" style={{ '--colour': colour ?? '#66717c', '--letters': Math.max(label.length, 3) }}>
      <span>{label}</span>
    </span>
  );
}
