import type { Pitboss, Player, Session } from 'pitboss/client';
import type { Change } from '../parts/confirmation';
import { useOffice, useRead } from '../parts/context';
import { Ask, Facts, Panel } from '../parts/panel';
import { Amount, Relative, TableLink } from '../parts/values';

/** The player's open session, if they have one. */
export function Seat({ player }: { player: Player }) {
  const { api, key } = useOffice();
  const loaded = useRead(
    () => api.get('/v1/sessions', { query: { playerId: player.id, status: 'open' } }),
    [],
  );
  const [session] = loaded.value?.data ?? [];
  if (!session && !loaded.error) return null;
  return (
    <Panel
      title="Playing now"
      of={loaded}
      aside={session && key.role !== 'auditor' && <Ask to={end(api, session)}>End the session</Ask>}
    >
      {session && (
        <Facts
          of={{
            Table: <TableLink id={session.tableId} />,
            'Sat down': <Relative at={session.createdAt} />,
            Balance: <Amount of={session.balance} currency={session.currency} />,
            Result: <Amount of={session.net} currency={session.currency} signed />,
          }}
        />
      )}
    </Panel>
  );
}

const end = (api: Pitboss, { id }: Session): Change => ({
  title: 'End the session',
  about: 'The player leaves the table. They can sit down again, unless they are blocked or excluded.',
  button: 'End it',
  grave: true,
  wording: {
    sentences: { round_in_progress: 'The player has a bet in an open round. Wait for its end, or void it.' },
  },
  send: (_, idempotencyKey) => api.delete('/v1/sessions/{id}', { path: { id }, idempotencyKey }),
  done: 'The session has ended.',
});
