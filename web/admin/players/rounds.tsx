import type { Pitboss, Player, Round } from 'pitboss/client';
import { netOf, sumOf } from '../../felt/sums';
import { Time } from '../../shared/page';
import type { Change } from '../parts/confirmation';
import { useOffice } from '../parts/context';
import { Reason } from '../parts/fields';
import { byId, PagedList } from '../parts/list';
import { Ask } from '../parts/panel';
import { Amount, counted, TableLink, Tag } from '../parts/values';

export const replayOf = (roundId: string, player: Player) => `replay#round=${roundId}&player=${player.id}`;

export function Rounds({ player }: { player: Player }) {
  const { api, isAdmin } = useOffice();
  const own = ({ bets }: Round) => bets.filter(({ playerId }) => playerId === player.id);
  return (
    <PagedList
      title="Rounds"
      read={(page) => api.get('/v1/rounds', { query: { ...page, playerId: player.id } })}
      limit={8}
      keyOf={byId}
      empty="They have not played yet."
      columns={[
        {
          name: 'Round',
          cell: ({ id, createdAt, finishedAt, voidReason }) => (
            <>
              <Time at={createdAt} />
              {finishedAt && (
                <>
                  {' '}
                  · <a href={replayOf(id, player)}>Replay</a>
                </>
              )}
              {voidReason && <bdi class="under">Void: {voidReason}</bdi>}
            </>
          ),
        },
        { name: 'Table', cell: ({ tableId }) => <TableLink id={tableId} /> },
        {
          name: 'Staked',
          kind: 'number',
          cell: (round) => <Amount of={sumOf(own(round), 'staked')} currency={round.currency} />,
        },
        {
          name: 'Result',
          kind: 'number',
          cell: (round) => (
            <>
              {round.status !== 'settled' && (
                <Tag tone={round.finishedAt ? '' : 'warned'}>{round.status}</Tag>
              )}{' '}
              {round.finishedAt && <Amount of={netOf(own(round))} currency={round.currency} signed />}
            </>
          ),
        },
        isAdmin && {
          name: 'Actions',
          kind: 'actions',
          cell: (round) => !round.finishedAt && <Ask to={voidRound(api, round)}>Void</Ask>,
        },
      ]}
    />
  );
}

function voidRound(api: Pitboss, { id, bets }: Round): Change {
  const others = new Set(bets.map(({ playerId }) => playerId)).size - 1;
  return {
    title: 'Void this round',
    about: (
      <>
        The round <code>{id}</code> ends, and its open stakes go back. A hand that is settled stays so.{' '}
        {others > 0 && <b>It ends for {counted(others, 'other player')} too.</b>}
      </>
    ),
    fields: <Reason />,
    button: 'Void the round',
    grave: true,
    send: ({ reason = '' }, idempotencyKey) =>
      api.post('/v1/rounds/{id}/void', { path: { id }, body: { reason }, idempotencyKey }),
    done: 'The round is void.',
  };
}
