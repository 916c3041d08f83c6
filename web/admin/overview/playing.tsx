import { useOffice } from '../parts/context';
import { byId, PagedList } from '../parts/list';
import { Amount, count, PlayerLink, Relative, TableLink } from '../parts/values';

export function Playing() {
  const { api, tables } = useOffice();
  const seated = tables.value?.reduce((sum, table) => sum + table.seated, 0);
  return (
    <PagedList
      title="Playing now"
      aside={seated !== undefined && <span class="muted small">{count(seated)} seated</span>}
      read={(page) => api.get('/v1/sessions', { query: { ...page, status: 'open' } })}
      limit={6}
      keyOf={byId}
      empty="Nobody is at a table."
      columns={[
        {
          name: 'Player',
          cell: ({ playerId, createdAt }) => (
            <>
              <PlayerLink id={playerId} />
              <span class="under">
                sat down <Relative at={createdAt} />
              </span>
            </>
          ),
        },
        { name: 'Table', cell: ({ tableId }) => <TableLink id={tableId} /> },
        {
          name: 'Their result',
          kind: 'number',
          cell: ({ net, currency }) => <Amount of={net} currency={currency} signed />,
        },
      ]}
    />
  );
}
