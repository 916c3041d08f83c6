import type { PackedEvents } from '../../core/formats/packing';
import type { Sql } from '../../platform/database/database';
import { protectionFields } from '../../protection/protection-sql';
import type { GameTable, SeatedPlayer } from '../play/game';
import { MOVES_OF_ROUND } from './round-log';
import type { StoredState } from './stored-state';

export interface GameKey {
  operatorId: string;
  gameId: string;
}

export interface GameRow {
  id: string;
  version: number;
  nonce: number;
  state: StoredState;
  stopped: boolean;
  table: Omit<GameTable, 'updatedAt'> & { updatedAt: string };
  players: [id: string, SeatedPlayer][] | null;
  roundTableVersion: number;
  /** The player of each session that has bet in the open round, if it has not been dealt. */
  bettors: Record<string, string> | null;
  moves: PackedEvents[] | null;
}

// One statement, so that all of it is from one moment. Only the game is found by its operator too: for the other rows,
// a plan that was made while their tables were small would scan all of that operator's.
const GAME = `
  SELECT g.id, g.version, g.nonce, g.state,
    (SELECT play <> 'open' FROM operators WHERE id = g.operator_id) AS stopped,
    (SELECT row_to_json(t) FROM (
      SELECT id, operator_id AS "operatorId", version, updated_at AS "updatedAt",
        currency, currency_decimals AS "currencyDecimals",
        min_bet AS "minBet", max_bet AS "maxBet", bet_step AS "betStep", rules, seating, mode, status, funding,
        betting_seconds AS "bettingSeconds", decision_seconds AS "decisionSeconds",
        min_round_seconds AS "minRoundSeconds", side_bets AS "sideBets"
      FROM tables WHERE id = g.table_id) AS t) AS table,
    (SELECT json_agg(json_build_array(seat ->> 'playerId', (
       SELECT json_build_object('displayName', display_name, 'status', status, ${protectionFields("seat ->> 'sessionId'")})
       FROM players p WHERE id = seat ->> 'playerId')))
     FROM json_array_elements(g.state -> 'seats') AS seat) AS players,
    CASE r.status WHEN 'betting' THEN (
      SELECT json_object_agg(session_id, player_id) FROM (SELECT DISTINCT session_id, player_id FROM bets WHERE round_id = r.id) AS b
    ) END AS bettors,
    r.table_version AS "roundTableVersion", ${MOVES_OF_ROUND} AS moves
  FROM games g LEFT JOIN rounds r ON r.id = g.round_id
  WHERE g.operator_id = wanted.operator_id AND g.id = wanted.id`;

// The subqueries hide the lists' length from the planner, which would otherwise plan anew for each short list.
const READ_GAMES = {
  name: 'read_games',
  text: `
    SELECT (SELECT row_to_json(game) FROM (${GAME}) AS game) AS game
    FROM unnest((SELECT $1::text[]), (SELECT $2::text[])) WITH ORDINALITY AS wanted (operator_id, id, n) ORDER BY n`,
};

/** In the order of the keys. Undefined for a game that does not exist. */
export async function readGameRows(sql: Sql, keys: readonly GameKey[]): Promise<(GameRow | undefined)[]> {
  const rows = await sql.query<{ game: GameRow | null }>(READ_GAMES, [
    keys.map(({ operatorId }) => operatorId),
    keys.map(({ gameId }) => gameId),
  ]);
  return rows.map(({ game }) => game ?? undefined);
}
