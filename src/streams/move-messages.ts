import { unpackEvents } from '../core/formats/packing';
import type { StoredMove } from '../games/games.entities';
import type { GameKey } from '../games/store/game-rows';
import type { Sql } from '../platform/database/database';
import { showSeats, type SeatsChangedDto } from './stream.dto';
import type { Anchor, MoveMessages } from './watcher';

export const MOVES_PER_READ = 25;

type Row = Pick<StoredMove, 'version' | 'at' | 'roundId' | 'firstSeq' | 'events' | 'seats'> & {
  place: number;
  names: Record<string, string | null> | null;
};

export interface Place extends GameKey {
  version: number;
  anchor: Anchor | null;
}

// A game's versions commit in order, so reading on from one misses nothing. A place whose anchor is gone gets one empty row.
const READ_MOVES = {
  name: 'read_moves',
  text: `
  SELECT wanted.place, m.version, m.at, m.round_id AS "roundId", m.first_seq AS "firstSeq", m.events, m.seats,
    (SELECT json_object_agg(seat ->> 'playerId', (SELECT display_name FROM players WHERE id = seat ->> 'playerId'))
     FROM json_array_elements(m.seats) AS seat) AS names
  FROM unnest($1::text[], $2::text[], $3::bigint[], $4::bigint[], $5::timestamptz[])
    WITH ORDINALITY AS wanted (operator_id, game_id, version, anchor, anchor_at, place)
  CROSS JOIN LATERAL (
    SELECT anchor_at IS DISTINCT FROM (
      SELECT at FROM moves WHERE operator_id = wanted.operator_id AND game_id = wanted.game_id AND version = anchor
    ) AS lost OFFSET 0
  ) AS history
  LEFT JOIN LATERAL (
    SELECT * FROM moves
    WHERE NOT lost AND operator_id = wanted.operator_id AND game_id = wanted.game_id AND version >= wanted.version
    ORDER BY version LIMIT ${MOVES_PER_READ}
  ) AS m ON true
  WHERE lost OR m.version IS NOT NULL
  ORDER BY wanted.place, m.version`,
};

/** For each place, the next moves of its game from that version on; or null, if the place is in a lost history. */
export async function readMoves(sql: Sql, places: readonly Place[]): Promise<(MoveMessages[] | null)[]> {
  const rows = await sql.query<Row | { place: number; version: null }>(READ_MOVES, [
    places.map(({ operatorId }) => operatorId),
    places.map(({ gameId }) => gameId),
    places.map(({ version }) => version),
    places.map(({ anchor }) => anchor?.version),
    places.map(({ anchor }) => anchor && new Date(anchor.atMs)),
  ]);
  const moves = places.map((): MoveMessages[] | null => []);
  for (const row of rows) {
    if (row.version === null) moves[row.place - 1] = null;
    else moves[row.place - 1]?.push(toMessages(row));
  }
  return moves;
}

/** The last move of a game before this version. */
export async function anchorBefore(
  sql: Sql,
  { operatorId, gameId }: GameKey,
  version: number,
): Promise<Anchor | null> {
  const [move] = await sql.query<Pick<Row, 'version' | 'at'>>(
    'SELECT version, at FROM moves WHERE operator_id = $1 AND game_id = $2 AND version < $3 ORDER BY version DESC LIMIT 1',
    [operatorId, gameId, version],
  );
  return move ? { version: move.version, atMs: move.at.getTime() } : null;
}

function toMessages({ version, at, roundId, firstSeq, events, seats, names }: Row): MoveMessages {
  const told: { type: string }[] =
    roundId && firstSeq && events ? unpackEvents({ roundId, firstSeq, at, events }) : [];
  if (seats) {
    const change: SeatsChangedDto = {
      type: 'seats_changed',
      seats: showSeats(seats, (playerId) => names?.[playerId] ?? null),
    };
    told.push(change);
  }
  const messages = told.map((data) => ({ type: data.type, json: JSON.stringify(data) }));
  return { version, atMs: at.getTime(), seats, messages };
}
