import type { Player } from 'pitboss/client';
import { Time } from '../../shared/page';
import { useOffice } from '../parts/context';
import { byId, PagedList } from '../parts/list';
import { Amount } from '../parts/values';
import { replayOf } from './rounds';

export function Ledger({ player }: { player: Player }) {
  const { api } = useOffice();
  return (
    <PagedList
      title="Ledger"
      read={(query) => api.get('/v1/players/{id}/ledger-entries', { path: { id: player.id }, query })}
      limit={8}
      keyOf={byId}
      empty="Nothing has moved in a Pitboss wallet."
      columns={[
        {
          name: 'Entry',
          cell: ({ type, roundId }) => (roundId ? <a href={replayOf(roundId, player)}>{type}</a> : type),
        },
        { name: 'Time', cell: ({ at }) => <Time at={at} /> },
        {
          name: 'Amount',
          kind: 'number',
          cell: ({ amount, currency }) => <Amount of={amount} currency={currency} signed />,
        },
        {
          name: 'Balance after',
          kind: 'number',
          cell: ({ balanceAfter, currency }) => <Amount of={balanceAfter} currency={currency} />,
        },
      ]}
    />
  );
}
