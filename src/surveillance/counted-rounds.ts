import type { Observation } from '../core/surveillance/observation';
import { SUMMED } from '../core/surveillance/sums';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import type { BetsByCountQuery } from './bets-by-count.dto';
import { IN_PERIOD, PACKED_STRETCH, unpack, type PackedStretch, type Watch } from './stretches';

export type CountedRound = Observation & { trueCount: number; tableId: string };

const COUNTED = `s.sums[${SUMMED.indexOf('countedRounds') + 1}]`;
const OF_PLAYER = `${IN_PERIOD} AND s.player_id = $4 AND ($5::text IS NULL OR s.table_id = $5) AND ${COUNTED} > 0`;

const CURRENCY = `
  SELECT currency, (SELECT currency_decimals FROM tables WHERE id = s.table_id AND operator_id = $1) AS "currencyDecimals"
  FROM player_stretches s WHERE ${OF_PLAYER} AND ($6::text IS NULL OR s.currency = $6)
  ORDER BY s.last_at DESC LIMIT 1`;

/** Goes back to where more than `$7` rounds lie ahead, and reads all that reaches past there. */
const STRETCHES = `
  SELECT s.table_id AS "tableId", ${PACKED_STRETCH} AS stretch FROM player_stretches s
  WHERE ${OF_PLAYER} AND s.currency = $6 AND s.last_at >= (
    SELECT coalesce(max(first_at), '-infinity') FROM (
      SELECT s.first_at, sum(${COUNTED}) OVER (ORDER BY s.first_at DESC) AS rounds
      FROM player_stretches s WHERE ${OF_PLAYER} AND s.currency = $6 AND s.last_at < $3
    ) AS newest WHERE rounds > $7)
  ORDER BY s.table_id, s.number`;

/** The offset keeps the lookup on the index of subjects. */
const ON_LIVE_SHOES = `
  SELECT table_id AS "tableId", watch FROM player_watches w
  WHERE operator_id = $1 AND player_id = $2 AND NOT EXISTS (
    SELECT FROM (SELECT * FROM records WHERE subject_id = w.watch #>> '{memory,shoe,id}' OFFSET 0) r
    WHERE r.operator_id = $1 AND r.type = 'shoe_retired')`;

export interface CountedRounds {
  currency: string | null;
  currencyDecimals: number | null;
  /** Oldest first. */
  rounds: CountedRound[];
  withheldRounds: number;
  hasEarlier: boolean;
}

/** A player's latest rounds that had a count, in one currency. Those of a shoe that is still dealt from are withheld. */
export async function countedRounds(
  sql: Sql,
  operatorId: string,
  playerId: string,
  period: Period,
  query: Pick<BetsByCountQuery, 'tableId' | 'currency' | 'limit'>,
): Promise<CountedRounds> {
  const scope = [operatorId, period.from ?? '-infinity', period.to ?? 'infinity', playerId, query.tableId];
  const [money] = await sql.query<{ currency: string; currencyDecimals: number }>(CURRENCY, [
    ...scope,
    query.currency,
  ]);
  if (!money)
    return { currency: null, currencyDecimals: null, rounds: [], withheldRounds: 0, hasEarlier: false };

  const stretches = await sql.query<{ tableId: string; stretch: PackedStretch }>(STRETCHES, [
    ...scope,
    money.currency,
    query.limit,
  ]);
  // Read second: if the player has reached another shoe meanwhile, the one before it has retired.
  const live = await sql.query<{ tableId: string; watch: Watch }>(ON_LIVE_SHOES, [operatorId, playerId]);
  const liveSinceMs = new Map(live.map(({ tableId, watch }) => [tableId, watch.shoeSinceMs]));

  const all = stretches
    .flatMap(({ tableId, stretch }) => unpack(stretch, period).map((round) => ({ ...round, tableId })))
    .filter((round): round is CountedRound => round.trueCount !== null)
    .sort((one, other) => one.finishedMs - other.finishedMs);
  const latest = all.slice(-query.limit);
  const rounds = latest.filter(
    ({ tableId, finishedMs }) => finishedMs < (liveSinceMs.get(tableId) ?? Infinity),
  );
  return {
    ...money,
    rounds,
    withheldRounds: latest.length - rounds.length,
    hasEarlier: all.length > latest.length,
  };
}
