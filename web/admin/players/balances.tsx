import type { Player } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { LoadFailure } from '../../shared/page';
import { REPORT_MS, useOffice, useRead } from '../parts/context';
import { Ask, Facts, Panel } from '../parts/panel';
import { Amount, Tag } from '../parts/values';
import { adjust } from './changes';

/** For each currency by itself: what the player holds, and what they have ever moved. */
export function Balances({ player }: { player: Player }) {
  const office = useOffice();
  const { api, isAdmin } = office;
  const path = { id: player.id };
  const wallets = useRead(() => allOf(api.list('/v1/players/{id}/wallets', { path })), []);
  const totals = useRead(() => allOf(api.list('/v1/players/{id}/totals', { path })), [], REPORT_MS);
  const held = wallets.value?.map(({ currency }) => currency);
  const currencies = held && [...new Set([...held, ...(totals.value ?? []).map(({ currency }) => currency)])];
  return (
    <Panel
      title="Balances"
      of={wallets}
      aside={isAdmin && held && !player.erasedAt && <Ask to={adjust(office, player, held)}>Adjust</Ask>}
    >
      {!wallets.error && <LoadFailure of={totals} />}
      {currencies?.length === 0 && <p class="muted">No money has moved.</p>}
      <ul class="entries">
        {currencies?.map((currency) => {
          const wallet = wallets.value?.find((one) => one.currency === currency);
          const total = totals.value?.find((one) => one.currency === currency);
          const amount = (of: number) => <Amount of={of} currency={currency} />;
          return (
            <li key={currency}>
              {wallet ? (
                <b class="balance">{amount(wallet.balance)}</b>
              ) : (
                <b>{currency}, in your own wallet</b>
              )}{' '}
              {wallet?.playMoney && <Tag>play money</Tag>}
              {total && (
                <Facts
                  of={{
                    ...(wallet && {
                      Deposited: amount(total.deposits),
                      Withdrawn: amount(total.withdrawals),
                    }),
                    Staked: amount(total.staked),
                    'Result of play': <Amount of={total.net} currency={currency} signed />,
                    ...(total.adjustments !== 0 && {
                      Adjusted: <Amount of={total.adjustments} currency={currency} signed />,
                    }),
                  }}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
