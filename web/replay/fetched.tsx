import type { Pitboss } from 'pitboss/client';
import type { SigningKey } from '../../src/core/verify/evidence';
import { connect, recall } from '../shared/credentials';
import { LoadFailure, Time } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';
import { examineLink, examineRound } from './evidence';
import { Replay } from './replay';
import { Share } from './share';
import { Welcome } from './welcome';

interface Props {
  link: string | null;
  roundId: string | null;
  playerId: string | null;
  staff: Pitboss | null;
  ownKeys: SigningKey[] | null;
  /** The round is read anew when this changes. */
  attempt: number;
}

const SENTENCES = {
  not_found: 'There is no such round, or it is not yours to see.',
  round_not_finished: 'This round is still being played. It can be replayed when it has ended.',
};
const LINK_SENTENCES = {
  unauthenticated: 'This link has expired, was revoked, or is not whole. Ask for a new one.',
};

/** A round that the service is asked for: by a link, or by its id. */
export function Fetched({ link, roundId, playerId, staff, ownKeys, attempt }: Props) {
  // A player who comes from the table reads their own rounds with its token.
  const token = recall('token');
  const player = token ? connect(token) : null;
  const api = staff ?? player;
  const loaded = useLoaded(async () => {
    if (link) {
      if (!/^[!-~]+$/.test(link)) throw new Error(LINK_SENTENCES.unauthenticated);
      return examineLink(connect(link), player, ownKeys);
    }
    if (!api || !roundId) throw new Error('Sign in to read this round, or ask for a link to it.');
    return examineRound(api, roundId, ownKeys);
  }, [link, roundId, staff, ownKeys, attempt]);
  const evidence = loaded.loading ? undefined : loaded.value;
  const pending = evidence?.report.checks.some(({ result }) => result === 'pending');
  return (
    <>
      <LoadFailure of={loaded} sentences={link ? LINK_SENTENCES : SENTENCES} />
      {!evidence && <Welcome of={loaded} />}
      {evidence && (
        <Replay evidence={evidence} ownKeys={ownKeys !== null} playerId={playerId}>
          {pending && loaded.readAt && (
            <>
              <button onClick={loaded.reload}>Check again</button>
              <span class="muted small">
                Checked at <Time at={loaded.readAt} style="clock" />
              </span>
            </>
          )}
          {!link && api && roundId && (
            <Share api={api} roundId={roundId} playerId={staff ? playerId : null} />
          )}
        </Replay>
      )}
    </>
  );
}
