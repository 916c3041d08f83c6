import type { Player } from 'pitboss/client';
import { Time } from '../../shared/page';
import { useLoaded } from '../../shared/use-loaded';
import { useOffice } from '../parts/context';
import { byId, PagedList } from '../parts/list';
import { Amount } from '../parts/values';
import { replayOf } from './rounds';

/** What staff have done to a player, and why. Each list is left out while it is empty. */
export function History({ player }: { player: Player }) {
  const { api } = useOffice();
  return (
    <>
      <PagedList
        title="Blocks and erasure"
        read={(query) => api.get('/v1/players/{id}/changes', { path: { id: player.id }, query })}
        limit={5}
        keyOf={({ type, at }) => type + at}
        columns={[
          { name: 'When', cell: ({ at, keyId }) => <Deed at={at} keyId={keyId} /> },
          { name: 'What', cell: ({ type }) => type },
          { name: 'Reason', cell: ({ reason }) => <bdi>{reason ?? 'none given'}</bdi> },
        ]}
      />
      <PagedList
        title="Adjustments"
        read={(page) => api.get('/v1/adjustments', { query: { ...page, playerId: player.id } })}
        limit={5}
        keyOf={byId}
        columns={[
          { name: 'When', cell: ({ createdAt, keyId }) => <Deed at={createdAt} keyId={keyId} /> },
          {
            name: 'Reason',
            cell: ({ reason, reference, roundId }) => (
              <>
                <bdi>{reason}</bdi>
                <span class="under">
                  <bdi>{reference}</bdi> {roundId && <a href={replayOf(roundId, player)}>The round</a>}
                </span>
              </>
            ),
          },
          {
            name: 'Amount',
            kind: 'number',
            cell: ({ amount, currency }) => <Amount of={amount} currency={currency} signed />,
          },
        ]}
      />
    </>
  );
}

/** An operator key may not read keys' names, and gets the id. */
function Deed({ at, keyId }: { at: string; keyId: string }) {
  const { api, key } = useOffice();
  const known = useLoaded(
    async () =>
      keyId === key.id
        ? key
        : key.role !== 'operator'
          ? api.get('/v1/keys/{id}', { path: { id: keyId } })
          : undefined,
    [keyId],
  );
  return (
    <>
      <Time at={at} />
      <span class="under">
        by <bdi>{known.loading ? '…' : (known.value?.name ?? keyId)}</bdi>
      </span>
    </>
  );
}
