import type { SceneBet } from 'pitboss/client';
import { nameOf } from '../felt/narration';
import { money, signedMoney, toneOf, type Currency } from '../shared/money';
import { lineName, sideBetTitle } from '../words';

/** Each bet's sums, and under it the part of them that is each side bet's. */
export function MoneySoFar({ bets, currency }: { bets: SceneBet[]; currency: Currency }) {
  const sums = (staked: number, returned: number) => (
    <>
      <td class="number">{money(staked, currency)}</td>
      <td class="number">{money(returned, currency)}</td>
      <td class={`number ${toneOf(returned - staked)}`}>{signedMoney(returned - staked, currency)}</td>
    </>
  );
  return (
    <div class="panel scrolls">
      <table class="list" aria-label="Money so far">
        <thead>
          <tr>
            <th>In {currency.currency}</th>
            <th class="number">Staked</th>
            <th class="number">Returned</th>
            <th class="number">Net</th>
          </tr>
        </thead>
        {bets.map((bet) => (
          <tbody key={bet.id}>
            <tr>
              <td>
                <bdi>{nameOf(bet)}</bdi>{' '}
                <span class="muted small">
                  {bet.behind ? 'behind' : 'box'}&nbsp;{bet.box}
                </span>
              </td>
              {sums(bet.staked, bet.returned)}
            </tr>
            {bet.sideBets.map(({ kind, amount, line, returned, open }) => (
              <tr key={kind} class="part">
                <td>
                  of it, {sideBetTitle(kind)}
                  {open ? ': open' : line && `: ${lineName(line).toLowerCase()}`}
                </td>
                {sums(amount, returned)}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
