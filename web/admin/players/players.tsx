import { isProblem, type Pitboss, type Player } from 'pitboss/client';
import { Explained } from '../../shared/explain';
import { Failure, submitted, Time } from '../../shared/page';
import { useRequest } from '../../shared/use-request';
import { useOffice, type SectionProps } from '../parts/context';
import { Input } from '../parts/fields';
import { byId, PagedList } from '../parts/list';
import { Heading } from '../parts/panel';
import { PlayerLink } from '../parts/values';
import { Flagged } from './flagged';
import { PlayerPage, Standing } from './player';
import './players.css';

export function Players({ address }: SectionProps) {
  const { api, key } = useOffice();
  const id = address.get('player');
  if (id) return <PlayerPage key={id} id={id} address={address} />;
  return (
    <>
      <Heading title="Players" />
      <Search />
      {key.role !== 'operator' && <Flagged />}
      <PagedList
        title="Newest players"
        read={(page) => api.get('/v1/players', { query: page })}
        keyOf={byId}
        empty="There is no player yet."
        columns={[
          {
            name: 'External id',
            cell: (player) => <PlayerLink id={player.id} externalId={player.externalId} />,
          },
          { name: 'Name', cell: ({ displayName }) => displayName && <bdi>{displayName}</bdi> },
          { name: 'Status', cell: (player) => <Standing player={player} /> },
          { name: 'Since', cell: ({ createdAt }) => <Time at={createdAt} /> },
        ]}
      />
    </>
  );
}

/** The address gets Pitboss's id alone, so that no external id stays in a browser's history after an erasure. */
function Search() {
  const { api } = useOffice();
  const { busy, error, send } = useRequest();
  const search = submitted(({ text = '' }) =>
    send(async () => {
      const from = location.hash;
      const { id } = await findPlayer(api, text);
      if (location.hash === from) location.hash = `player=${id}`;
    }),
  );
  return (
    <form class="panel stack" role="search" onSubmit={search}>
      <div class="search">
        <Input label="External id" name="text" placeholder="The player's id in your own system" />
        <button class="primary" disabled={busy}>
          Find
        </button>
      </div>
      <Failure error={error} />
    </form>
  );
}

async function findPlayer(api: Pitboss, text: string): Promise<Player> {
  const [player] = (await api.get('/v1/players', { query: { externalId: text } })).data;
  if (player) return player;
  const nobody = new Explained(`No player has the id ${text}. It must be whole, and capitals count.`);
  if (!/^ply_\w{1,60}$/.test(text)) throw nobody;
  return api.get('/v1/players/{id}', { path: { id: text } }).catch((error: unknown) => {
    throw isProblem(error, 'not_found') ? nobody : error;
  });
}
