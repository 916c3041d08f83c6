import type { SideBetOffer } from 'pitboss/client';
import type { ComponentChildren } from 'preact';
import { figure, money, type Currency } from '../shared/money';
import { lineName, sideBetTitle, wordFor, words } from '../words';
import './side-bets.css';

interface Props {
  offer: SideBetOffer;
  currency: Currency;
  /** More to say of it. */
  children?: ComponentChildren;
}

/** Best first, as the service lists them. */
export const paysIn = ({ pays }: SideBetOffer) => Object.entries<number>(pays);

export const limitsOf = ({ minBet, maxBet }: SideBetOffer, currency: Currency) =>
  words.sideBets.limits(money(minBet, currency), money(maxBet, currency));

/** One side bet: what it is about, its limits and its lines. */
export function PayTable({ offer, currency, children }: Props) {
  const say = words.sideBets;
  return (
    <table class="list pay-table">
      <caption>
        <b>{sideBetTitle(offer.kind)}</b>{' '}
        <span class="muted">
          {wordFor(say.about, offer.kind)} {limitsOf(offer, currency)} {children}
        </span>
      </caption>
      <tbody>
        {paysIn(offer).map(([line, pays]) => (
          <tr key={line}>
            <th scope="row">{lineName(line)}</th>
            <td class="number">{say.odds(figure(pays))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
