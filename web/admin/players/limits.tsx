import type { Item, Pitboss, Player } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { Time } from '../../shared/page';
import { Select } from '../../shared/select';
import { duration } from '../../shared/times';
import type { Change } from '../parts/confirmation';
import { useOffice, useRead, type OfficeState } from '../parts/context';
import { amountOf, Input } from '../parts/fields';
import { Ask, Panel } from '../parts/panel';
import { Amount, Relative } from '../parts/values';
import { CurrencyChoice, naming } from './changes';

type Limit = Item<'/v1/players/{id}/limits'>;

const KINDS: Record<Limit['kind'], string> = { loss: 'Losses', stake: 'Stakes', deposit: 'Deposits' };
const PERIODS: Record<Limit['period'], string> = { day: 'a day', week: 'a week', month: 'a month' };
export const SETTERS = { player: 'by the player', operator: 'by the operator' };

export function Limits({ player, mayChange }: { player: Player; mayChange: boolean }) {
  const office = useOffice();
  const { api } = office;
  const limits = useRead(() => allOf(api.list('/v1/players/{id}/limits', { path: { id: player.id } })), []);
  return (
    <Panel
      title="Limits"
      of={limits}
      aside={mayChange && <Ask to={setLimit(office, player)}>Set a limit</Ask>}
    >
      {limits.value?.length === 0 && <p class="muted">There is no limit.</p>}
      {!!limits.value?.length && (
        <ul class="entries compact">
          {limits.value.map((limit) => {
            const { id, kind, period, currency, amount, used, remaining, setBy, pending } = limit;
            return (
              <li key={id} class="limit">
                <p class="row apart">
                  <span>
                    {KINDS[kind]}: <Amount of={amount} currency={currency} /> {PERIODS[period]}
                    <span class="under">Set {SETTERS[setBy]}</span>
                  </span>
                  {mayChange && setBy === 'operator' && (
                    <Ask to={lift(api, player, limit)} look="quiet">
                      Lift
                    </Ask>
                  )}
                </p>
                <meter aria-label="Used" value={used} max={amount} high={0.9 * amount} optimum={0} />
                <p class="muted small">
                  <Amount of={remaining} currency={currency} /> left. It starts anew{' '}
                  <Relative at={limit.resetsAt} />.
                </p>
                {pending && (
                  <p class="small">
                    They asked{' '}
                    {pending.amount === null ? (
                      'to lift it'
                    ) : (
                      <>
                        for <Amount of={pending.amount} currency={currency} />
                      </>
                    )}
                    , and can confirm that from <Time at={pending.effectiveAt} />.
                  </p>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {player.realityCheckSeconds && (
        <p class="small">A reality check is due after {duration(player.realityCheckSeconds)} at play.</p>
      )}
    </Panel>
  );
}

const setLimit = ({ api, currencyOf }: OfficeState, player: Player): Change => ({
  title: 'Set a limit',
  about: naming(
    player,
    'is held to it at once, beside any limit of their own. It replaces yours for the same kind, period and currency.',
  ),
  fields: (
    <div class="fields">
      <Select label="On" name="kind" options={Object.entries(KINDS)} />
      <Select label="In" name="period" options={Object.entries(PERIODS)} />
      <CurrencyChoice />
      <Input label="Amount" name="amount" inputMode="decimal" />
    </div>
  ),
  button: 'Set the limit',
  wording: ({ currency = '' }) => ({ currency: currencyOf(currency) }),
  send: ({ kind, period, currency = '', amount = '' }, idempotencyKey) =>
    api.post('/v1/players/{id}/limits', {
      path: { id: player.id },
      body: {
        ...({ kind, period } as Pick<Limit, 'kind' | 'period'>),
        currency,
        amount: amountOf(amount, currencyOf(currency)),
      },
      idempotencyKey,
    }),
  done: 'The limit holds.',
});

const lift = (api: Pitboss, player: Player, { kind, period, currency }: Limit): Change => ({
  title: 'Lift your limit',
  about: naming(
    player,
    `is no longer held to your limit on ${KINDS[kind].toLowerCase()} in ${PERIODS[period]}, in ${currency}. Their own limits stay.`,
  ),
  button: 'Lift the limit',
  send: (_, idempotencyKey) =>
    api.post('/v1/players/{id}/limits', {
      path: { id: player.id },
      body: { kind, period, currency, lift: true },
      idempotencyKey,
    }),
  done: 'The limit is lifted.',
});
