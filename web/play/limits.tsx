import type { components } from 'pitboss/client';
import { allOf } from '../shared/all-of';
import { Explained } from '../shared/explain';
import { fromDecimal, money, toDecimal } from '../shared/money';
import { Failure, Field, LoadFailure, submitted } from '../shared/page';
import { Select } from '../shared/select';
import { dateAndTime } from '../shared/times';
import { useLoaded } from '../shared/use-loaded';
import { useRequest } from '../shared/use-request';
import { words } from '../words';
import type { LiveTable } from './live-table';

type Limit = components['schemas']['Limit'];
/** An amount of null lifts the limit. */
type Change = (limit: Pick<Limit, 'kind' | 'period'>, amount: number | null) => void;

/** The limits on the player's money in this table's currency: the casino's, and their own, which they can change. */
export function Limits({ live }: { live: LiveTable }) {
  const say = words.protection;
  const { api, table } = live;
  const { currency } = table;
  const path = { id: live.session.playerId };
  const all = useLoaded(() => allOf(api.list('/v1/players/{id}/limits', { path })), [live.story.roundsEnded]);
  const limits = all.value?.filter((limit) => limit.currency === currency);
  const { busy, error, send } = useRequest();

  const post = async (...[{ kind, period }, amount]: Parameters<Change>) => {
    const body = { kind, period, currency, ...(amount === null ? { lift: true } : { amount }) };
    await api.post('/v1/players/{id}/limits', { path, body }).finally(all.reload);
  };
  const submit = submitted((fields) =>
    send(async () => {
      const amount = fromDecimal(fields.amount ?? '', table);
      if (!amount) throw new Explained(words.betting.notAnAmount(toDecimal(10 * table.minBet, table)));
      await post(fields as Pick<Limit, 'kind' | 'period'>, amount);
    }),
  );
  // Pitboss does not see the deposits into an operator's own wallet.
  const kinds = Object.entries(say.kinds).filter(
    ([kind]) => kind !== 'deposit' || table.funding === 'pitboss',
  );

  return (
    <section>
      <h3>{say.limits}</h3>
      <LoadFailure of={all} />
      <ul class="limits" aria-label={say.limits} aria-live="polite">
        {limits?.length === 0 && <li class="muted">{say.noLimits}</li>}
        {limits?.map((limit) => (
          <Row key={limit.id} live={live} limit={limit} change={(...change) => send(() => post(...change))} />
        ))}
      </ul>
      <form class="fields" onSubmit={submit}>
        <Select label={say.kind} name="kind" options={kinds} />
        <Select label={say.period} name="period" options={Object.entries(say.periods)} />
        <Field label={say.amount(currency)}>
          {(id) => <input id={id} name="amount" inputMode="decimal" autocomplete="off" />}
        </Field>
        <button disabled={busy}>{say.setLimit}</button>
      </form>
      <Failure error={error} currency={table} />
      <p class="muted small">{say.limitsAbout}</p>
    </section>
  );
}

function Row({ live, limit, change }: { live: LiveTable; limit: Limit; change: Change }) {
  const { table } = live;
  const say = words.protection;
  const { pending } = limit;
  const own = limit.setBy === 'player';
  const button = (label: string, amount: number | null) => (
    <button class="link" onClick={() => change(limit, amount)}>
      {label}
    </button>
  );
  return (
    <li>
      <b>
        {say.limitName(limit.kind, limit.period)}: {money(limit.amount, table)}
      </b>{' '}
      {!own && <span class="tag">{say.byCasino}</span>}
      {own && !pending && button(say.lift, null)}
      <p class="muted small">{say.left(money(limit.remaining, table), dateAndTime(limit.resetsAt))}</p>
      {pending && (
        <p class="notice small">
          {say.waiting(
            pending.amount === null ? null : money(pending.amount, table),
            dateAndTime(pending.effectiveAt),
          )}{' '}
          {Date.parse(pending.effectiveAt) <= live.api.now() && button(say.confirmChange, pending.amount)}{' '}
          {button(say.keepLimit, limit.amount)}
        </p>
      )}
    </li>
  );
}
