import { isProblem, type Pitboss, type Player } from 'pitboss/client';
import { errorOf } from '../../../src/client/problem';
import { Explained } from '../../shared/explain';
import { Select } from '../../shared/select';
import { dateAndTime } from '../../shared/times';
import type { Change } from '../parts/confirmation';
import { useOffice, type OfficeState } from '../parts/context';
import { amountOf, Input, Reason } from '../parts/fields';

/** A sentence about a player, so that a confirmation always says whom it is for. */
export const naming = ({ externalId }: Player, text: string) => (
  <>
    <b>
      <bdi>{externalId}</bdi>
    </b>{' '}
    {text}
  </>
);

/** Offers `first`, and then the currencies that tables play in. */
export function CurrencyChoice({ first = [] }: { first?: string[] }) {
  const tables = useOffice().tables.value ?? [];
  const codes = new Set([...first, ...tables.map(({ currency }) => currency).sort()]);
  return <Select label="Currency" name="currency" options={[...codes].map((code) => [code, code])} />;
}

function setStatus(api: Pitboss, { id }: Player, status: Player['status']): Change['send'] {
  return ({ reason }, idempotencyKey) =>
    api.patch('/v1/players/{id}', { path: { id }, body: { status, reason }, idempotencyKey });
}

export const block = (api: Pitboss, player: Player): Change => ({
  title: 'Block this player',
  about: naming(
    player,
    'gets no new session, bet or deposit, until an admin unblocks them. An open round is played out.',
  ),
  fields: <Reason />,
  button: 'Block them',
  grave: true,
  send: setStatus(api, player, 'blocked'),
  done: 'The player is blocked.',
});

export const unblock = (api: Pitboss, player: Player): Change => ({
  title: 'Unblock this player',
  about: naming(player, 'may play and deposit again. Their limits and any exclusion stay.'),
  fields: <Reason />,
  button: 'Unblock them',
  send: setStatus(api, player, 'active'),
  done: 'The player is unblocked.',
});

export const adjust = ({ api, currencyOf }: OfficeState, player: Player, held: string[]): Change => ({
  title: 'Adjust a balance',
  about: naming(
    player,
    'gets a correction in their Pitboss wallet. It is signed, and only another adjustment undoes it.',
  ),
  fields: (
    <>
      <div class="fields">
        <Select
          label="Direction"
          name="direction"
          options={Object.entries({ up: 'Give them', down: 'Take back' })}
        />
        <Input label="Amount" name="amount" inputMode="decimal" />
        <CurrencyChoice first={held} />
      </div>
      <Input
        label="Reference"
        name="reference"
        hint="Such as a ticket's number. Each moves money only once, ever."
      />
      <Reason />
      <Input
        label="Round"
        name="roundId"
        required={false}
        hint="The id of the round that it is about, if any."
      />
    </>
  ),
  button: 'Adjust the balance',
  wording: ({ currency = '' }) => ({
    currency: currencyOf(currency),
    labels: { roundId: 'Round' },
    sentences: {
      insufficient_funds: 'That is more than the balance.',
      already_exists: 'This reference has been used, for something else.',
      not_found: 'This player bet in no such round.',
      operator_funded:
        'That round was staked from your own wallet, which no adjustment reaches. Correct it there.',
    },
  }),
  send: async (
    { direction, amount = '', currency = '', reference = '', reason = '', roundId },
    idempotencyKey,
  ) => {
    const size = amountOf(amount, currencyOf(currency));
    const { data, error, response } = await api.raw.POST('/v1/players/{id}/adjustments', {
      params: { path: { id: player.id } },
      body: {
        currency,
        amount: direction === 'up' ? size : -size,
        reference,
        reason,
        roundId: roundId || undefined,
      },
      headers: { 'idempotency-key': idempotencyKey },
    });
    if (!data) throw errorOf(response, error);
    // Only the status tells that the reference was used before. A repeat of this very request gets its 201 again.
    if (response.status === 200)
      throw new Explained(
        `This adjustment was made before, on ${dateAndTime(data.createdAt)}. Nothing has moved now.`,
      );
    return data;
  },
  done: 'The balance is adjusted.',
});

export const erase = (api: Pitboss, player: Player): Change => ({
  title: 'Erase this player',
  about: naming(
    player,
    'loses their name and external id, and that cannot be undone. Rounds and money stay on record. A block, an exclusion and limits pass to whoever comes back with that id.',
  ),
  fields: <Reason />,
  button: 'Erase them for good',
  grave: true,
  send: ({ reason }, idempotencyKey) =>
    api
      .post('/v1/players/{id}/erasure', { path: { id: player.id }, body: { reason }, idempotencyKey })
      .catch((error: unknown) => {
        // Only its detail says what must be done first.
        throw isProblem(error, 'player_active') ? new Explained(error.message) : error;
      }),
  done: 'The player is erased.',
});
