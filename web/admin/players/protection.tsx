import type { Item, Pitboss, Player } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { Time } from '../../shared/page';
import { duration } from '../../shared/times';
import type { Change } from '../parts/confirmation';
import { useOffice, useRead, type OfficeState } from '../parts/context';
import { DAY_MS } from '../parts/days';
import { amountOf, Input, Reason, Select } from '../parts/fields';
import { Ask, Panel } from '../parts/panel';
import { Amount, Relative, Tag } from '../parts/values';
import { CurrencyChoice, naming } from './changes';

type Limit = Item<'/v1/players/{id}/limits'>;

interface Props {
  player: Player;
  mayChange: boolean;
}

const KINDS: Record<Limit['kind'], string> = { loss: 'Losses', stake: 'Stakes', deposit: 'Deposits' };
const PERIODS: Record<Limit['period'], string> = { day: 'a day', week: 'a week', month: 'a month' };
const SETTERS = { player: 'by the player', operator: 'by the operator' };
const EXCLUSION_DAYS = {
  1: '24 hours',
  7: '7 days',
  30: '30 days',
  183: '6 months',
  366: '1 year',
  1827: '5 years',
  permanent: 'No end',
};

export function Limits({ player, mayChange }: Props) {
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

export function Exclusions({ player, mayChange }: Props) {
  const { api } = useOffice();
  const exclusions = useRead(
    () => allOf(api.list('/v1/players/{id}/exclusions', { path: { id: player.id } })),
    [],
  );
  const forGood = player.excluded && !player.excludedUntil;
  return (
    <Panel
      title="Exclusions"
      of={exclusions}
      aside={mayChange && !forGood && <Ask to={exclude(api, player)}>Exclude</Ask>}
    >
      {exclusions.value?.length === 0 && <p class="muted">They have never been excluded.</p>}
      {!!exclusions.value?.length && (
        <ul class="entries">
          {exclusions.value.map(({ id, until, reason, setBy, createdAt }) => (
            <li key={id}>
              {until ? (
                <>
                  Until <Time at={until} />
                </>
              ) : (
                'For good'
              )}{' '}
              <Tag>{SETTERS[setBy]}</Tag>
              <span class="under">
                Set <Time at={createdAt} />
              </span>
              {reason && <bdi class="small">{reason}</bdi>}
            </li>
          ))}
        </ul>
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

const exclude = (api: Pitboss, player: Player): Change => ({
  title: 'Exclude this player',
  about: naming(
    player,
    'gets no session, bet or deposit meanwhile. Nobody can shorten or undo an exclusion, not even an admin.',
  ),
  fields: (
    <>
      <Select label="For" name="days" options={Object.entries(EXCLUSION_DAYS)} />
      <Reason />
    </>
  ),
  button: 'Exclude them',
  grave: true,
  send: ({ days, reason }, idempotencyKey, confirmedAt) => {
    const end =
      days === 'permanent'
        ? { permanent: true }
        : { until: new Date(confirmedAt + Number(days) * DAY_MS).toISOString() };
    return api.post('/v1/players/{id}/exclusions', {
      path: { id: player.id },
      body: { ...end, reason },
      idempotencyKey,
    });
  },
  done: 'The player is excluded.',
});
