import type { Seating } from '../core/engine/events';
import type { Presence } from '../core/surveillance/observation';
import type { LogReview } from '../core/surveillance/review';
import { MOVES_OF_ROUND } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';

export interface FinishedRound {
  id: string;
  gameId: string;
  tableId: string;
  currency: string;
  seating: Seating;
  firstVersion: number;
  lastVersion: number;
  /** As text, so that only the reviewing thread parses it. */
  moves: string | null;
  bettors: [sessionId: string, playerId: string][] | null;
}

export type ReviewedRound = FinishedRound & { review: LogReview };

export interface Sitting {
  playerId: string;
  gameId: string;
  firstVersion: number;
  lastVersion: number | null;
  createdAt: Date;
  endedAt: Date | null;
}

/** The limits make each row a lookup by its id, whatever the planner believes of the operator. */
const ROUNDS = `
  SELECT r.id, r.game_id AS "gameId", r.table_id AS "tableId", t.currency, t.seating,
    r.first_version AS "firstVersion", r.last_version AS "lastVersion", ${MOVES_OF_ROUND}::text AS moves,
    (SELECT json_agg(ARRAY[session_id, player_id]) FROM bets WHERE round_id = r.id AND operator_id = $1) AS bettors
  FROM unnest($2::text[]) WITH ORDINALITY AS wanted (id, place),
    LATERAL (SELECT * FROM rounds WHERE id = wanted.id LIMIT 1) r,
    LATERAL (SELECT currency, seating FROM tables WHERE id = r.table_id LIMIT 1) t
  WHERE r.operator_id = $1 ORDER BY wanted.place`;

/** One statement, so that a session that ends meanwhile is in one of its halves. Each half has its own index. */
const SITTINGS = `
  SELECT s.player_id AS "playerId", s.game_id AS "gameId", s.first_version AS "firstVersion",
    s.last_version AS "lastVersion", s.created_at AS "createdAt", s.ended_at AS "endedAt"
  FROM json_to_recordset($2) AS g ("gameId" text, "tableId" text, first bigint, last bigint), LATERAL (
    (SELECT * FROM sessions WHERE table_id = g."tableId" AND ended_at IS NULL OFFSET 0)
    UNION ALL
    (SELECT * FROM sessions WHERE game_id = g."gameId" AND last_version >= g.first OFFSET 0)
  ) s
  WHERE s.operator_id = $1 AND s.first_version < g.last`;

export function readRounds(sql: Sql, operatorId: string, ids: string[]): Promise<FinishedRound[]> {
  return sql.query(ROUNDS, [operatorId, ids]);
}

/** Only at a shared table whose shoe is dealt on does it matter who looks on without a bet. */
function hasOnlookers({ seating, review }: ReviewedRound): boolean {
  return seating === 'shared' && review.shown !== null;
}

/** The sessions that may have looked on at some of these rounds, which are in the order of the log. */
export async function readSittings(
  sql: Sql,
  operatorId: string,
  rounds: ReviewedRound[],
): Promise<Sitting[]> {
  const games = new Map<string, { gameId: string; tableId: string; first: number; last: number }>();
  for (const { gameId, tableId, firstVersion, lastVersion: last } of rounds.filter(hasOnlookers))
    games.set(gameId, { gameId, tableId, first: games.get(gameId)?.first ?? firstVersion, last });
  return games.size > 0 ? sql.query(SITTINGS, [operatorId, JSON.stringify([...games.values()])]) : [];
}

/** Who saw a round, by player. That is whoever's token may read it: they were seated at some moment of it. */
export function presentAt(round: ReviewedRound, sittings: readonly Sitting[]): Map<string, Presence> {
  const present = new Map<string, Presence>();
  const { dealtMs, parts } = round.review;
  for (const sitting of hasOnlookers(round) ? sittings : []) {
    const { playerId, gameId, firstVersion, lastVersion, createdAt, endedAt } = sitting;
    if (gameId !== round.gameId || firstVersion >= round.lastVersion) continue;
    if ((lastVersion ?? Infinity) < round.firstVersion) continue;
    const atDeal = createdAt.getTime() <= dealtMs && dealtMs < (endedAt?.getTime() ?? Infinity);
    if (atDeal || !present.has(playerId)) present.set(playerId, atDeal ? 'sat_out' : 'looked_in');
  }
  const bettors = new Map(round.bettors);
  for (const [sessionId, part] of parts) present.set(bettors.get(sessionId)!, part);
  return present;
}
