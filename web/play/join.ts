import type { Pitboss } from 'pitboss/client';
import { netOf, ownBets } from '../felt/sums';
import { logOf } from './follower';
import { LiveTable } from './live-table';

/** All that a reload needs: the session names its open round, and that round's log redraws the table. */
export async function join(api: Pitboss, sessionId: string): Promise<LiveTable> {
  const session = await api.get('/v1/sessions/{id}', { path: { id: sessionId } });
  const [table, exclusions] = await Promise.all([
    api.get('/v1/tables/{id}', { path: { id: session.tableId } }),
    api.get('/v1/players/{id}/exclusions', { path: { id: session.playerId }, query: { limit: 1 } }),
  ]);
  const live = new LiveTable(api, session, table);
  live.exclusion = exclusions.data[0] ?? null;

  const id =
    session.currentRoundId ?? (await api.get('/v1/rounds', { query: { sessionId, limit: 1 } })).data[0]?.id;
  if (!id) return live;
  const round = await api.get('/v1/rounds/{id}', { path: { id } });
  live.playback.resume(round, await logOf(api, id));
  // The session has counted the open round so far, and the story will count all of it at its end.
  if (!round.finishedAt) live.story.net -= netOf(ownBets(round));
  return live;
}
