import { unpackEvents } from '../core/formats/packing';
import type { StoredMove } from '../games/games.entities';
import type { Sql } from '../platform/database/database';
import { showSeats, type SeatsChangedDto } from './stream.dto';
import { message, type MoveMessages } from './watcher';

export const MOVES_PER_READ = 25;

type Row = Pick<StoredMove, 'version' | 'at' | 'roundId' | 'firstSeq' | 'events' | 'seats'> & {
  place: number;
  names: Record<string, string | null> | null;
};

// A game's versions commit in order, so reading on from one misses nothing.
const READ_MOVES = {
  name: 'read_moves',
  text: `
  SELECT wanted.place, m.version, m.at, m.round_id AS "roundId", m.first_seq AS "firstSeq", m.events, m.seats,
    (SELECT json_object_agg(seat ->> 'playerId', (SELECT display_name FROM players WHERE id = seat ->> 'playerId'))
     FROM json_array_elements(m.seats) AS seat) AS names
  FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (game_id, version, place),
    LATERAL (
      SELECT * FROM moves WHERE game_id = wanted.game_id AND version >= wanted.version ORDER BY version LIMIT ${MOVES_PER_READ}
    ) AS m
  ORDER BY wanted.place, m.version`,
};

/** For each place that is asked for, the next moves of its game from that version on. */
export async function readMoves(
  sql: Sql,
  places: readonly { gameId: string; version: number }[],
): Promise<MoveMessages[][]> {
  const rows = await sql.query<Row>(READ_MOVES, [
    places.map(({ gameId }) => gameId),
    places.map(({ version }) => version),
  ]);
  const moves = places.map((): MoveMessages[] => []);
  for (const row of rows) moves[row.place - 1]?.push(toMessages(row));
  return moves;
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
  return { version, seats, messages: told.map((data, index) => message(data, { version, sent: index + 1 })) };
}
