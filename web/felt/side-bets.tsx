import type { SceneBet, SideBet } from 'pitboss/client';
import { money, signedMoney, toneOf, type Currency } from '../shared/money';
import { lineName, sideBetTitle, words } from '../words';
import { Chip } from './chips';
import './side-bets.css';

export type SideStake = Pick<SideBet, 'kind' | 'amount'>;

/** Small chips beside a box's spot. The bet form and `SideResults` say the same in words. */
export function SideChips({ stakes, currency }: { stakes: SideStake[]; currency: Currency }) {
  if (stakes.length === 0) return null;
  return (
    <span class="side-chips" aria-hidden="true">
      {stakes.map(({ kind, amount }) => (
        <span key={kind} title={sideBetTitle(kind)}>
          <Chip amount={amount} currency={currency} />
        </span>
      ))}
    </span>
  );
}

/** Each side bet's stake while it is open, and then its line and its result. */
export function SideResults({ bet, currency }: { bet: SceneBet; currency: Currency }) {
  return (
    <ul class="side-results" aria-label={words.sideBets.title}>
      {bet.sideBets.map(({ kind, amount, line, returned, open }) => (
        <li key={kind} class={line ? 'paid' : undefined}>
          {line ? (
            <>
              <span class="spoken">{sideBetTitle(kind)}: </span>
              {lineName(line)}
            </>
          ) : (
            sideBetTitle(kind)
          )}{' '}
          {open ? (
            <b>
              <span class="spoken">{words.felt.staked} </span>
              {money(amount, currency)}
            </b>
          ) : (
            <b class={toneOf(returned - amount)}>{signedMoney(returned - amount, currency)}</b>
          )}
        </li>
      ))}
    </ul>
  );
}
