import { money, signedMoney, toneOf } from '../../shared/money';
import { dateAndTime, roughDuration } from '../../shared/times';
import { useLoaded } from '../../shared/use-loaded';
import { useOffice } from './context';

export const count = (number: number) => number.toLocaleString('en');

/** `1 round`, `1,200 rounds`. */
export const counted = (number: number, thing: string) =>
  `${count(number)} ${thing}${number === 1 ? '' : 's'}`;

/** An amount, never without its currency. */
export function Amount({ of, currency, signed }: { of: number; currency: string; signed?: boolean }) {
  const unit = useOffice().currencyOf(currency);
  return (
    <span class={signed ? `amount ${toneOf(of)}` : 'amount'}>
      {/* Past 2^53 a browser's JSON reader has dropped digits. */}
      {!Number.isSafeInteger(of) && '≈'}
      {(signed ? signedMoney : money)(of, unit)} <small>{unit.currency}</small>
    </span>
  );
}

/** How long ago a time was, or how far ahead it is, by the service's clock. */
export function Relative({ at }: { at: string }) {
  const seconds = (useOffice().api.now() - Date.parse(at)) / 1000;
  const span = roughDuration(Math.abs(seconds));
  return (
    <time dateTime={at} title={dateAndTime(at, 'medium')}>
      {Math.abs(seconds) < 5 ? 'now' : seconds > 0 ? `${span} ago` : `in ${span}`}
    </time>
  );
}

export function Tag({ tone = '', children }: { tone?: '' | 'good' | 'warned' | 'bad'; children: string }) {
  return <span class={`tag ${tone}`}>{children}</span>;
}

export function TableLink({ id }: { id: string }) {
  const table = useOffice().tables.value?.find((one) => one.id === id);
  return (
    <a href={`#table=${id}`}>
      <bdi>{table?.name ?? id}</bdi>
    </a>
  );
}

/** Without `externalId`, it is looked up. Until then, or if that fails, Pitboss's own id stands in. */
export function PlayerLink({ id, externalId }: { id: string; externalId?: string }) {
  const { api } = useOffice();
  const { value, loading } = useLoaded(
    async () => externalId ?? (await api.get('/v1/players/{id}', { path: { id } })).externalId,
    [id, externalId],
  );
  return (
    <a href={`#player=${id}`}>
      <bdi>{externalId ?? (loading ? '…' : (value ?? id))}</bdi>
    </a>
  );
}
