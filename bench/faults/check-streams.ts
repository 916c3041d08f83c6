import type { ClientBase } from 'pg';
import type { Findings } from './findings';
import type { History } from './history';
import type { StoredPlay } from './stored-play';

interface SessionRow {
  id: string;
  gameId: string;
  lastVersion: number | null;
}

/** Each stream must have told its game's log from its snapshot to the end of its session, message for message. */
export async function checkStreams(
  client: ClientBase,
  { logs }: StoredPlay,
  history: History,
  findings: Findings,
): Promise<void> {
  const { rows } = await client.query<SessionRow>(
    'SELECT id, game_id AS "gameId", last_version::float8 AS "lastVersion" FROM sessions',
  );
  const sessions = new Map(rows.map((row) => [row.id, row]));
  for (const { sessionId, firstVersion, messages, whole } of history.streams) {
    const session = sessions.get(sessionId);
    const log = logs.get(session?.gameId ?? '');
    const isDue = (version = NaN) => version >= firstVersion && version <= (session?.lastVersion ?? Infinity);
    const due = log?.messages.filter((_, index) => isDue(log.versions[index])) ?? [];
    const wrong = messages.findIndex((message, index) => message !== due[index]);
    findings.expect(
      'streams',
      wrong < 0,
      () =>
        `Message ${wrong + 1} after version ${firstVersion} in the stream of ${sessionId} is not the log's.`,
    );
    findings.expect(
      'streams',
      wrong >= 0 || !whole || messages.length === due.length,
      () => `The stream of ${sessionId} told only ${messages.length} of ${due.length} messages.`,
    );
  }
}
