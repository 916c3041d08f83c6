import { figuresOf, THRESHOLDS } from '../core/surveillance/figures';
import { SUMMED, sumsFrom } from '../core/surveillance/sums';
import { toTotal } from '../platform/totals';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import type { PlayerFiguresDto } from './players-report.dto';
import { addRound, IN_PERIOD, PACKED_STRETCH, unpack, type PackedStretch } from './stretches';

export interface RowFilter extends Period {
  tableId?: string;
  playerId?: string;
  /** Leaves out those who have too few rounds for any flag. */
  mayBeFlagged: boolean;
}

/** Rows come newest player first, since ids start with the time. */
export type Position = Pick<PlayerFiguresDto, 'playerId' | 'currency'>;

interface Stored extends Position {
  externalId: string;
  currencyDecimals: number;
  staked: string | null;
  returned: string | null;
  sums: (number | null)[];
  cut: PackedStretch[] | null;
}

const WHOLE = 's.first_at >= $2 AND s.last_at < $3';
const sumOf = (name: (typeof SUMMED)[number]) => `sum(s.sums[${SUMMED.indexOf(name) + 1}])`;

/** An external id is read each time, so one that was erased is never told again. */
const ROWS = `
  SELECT found.*, (SELECT external_id FROM players WHERE id = found."playerId" AND operator_id = $1) AS "externalId",
    (SELECT currency_decimals FROM tables WHERE id = found."tableId" AND operator_id = $1) AS "currencyDecimals"
  FROM (
    SELECT s.player_id AS "playerId", s.currency, max(s.table_id) AS "tableId",
      sum(s.staked) FILTER (WHERE ${WHOLE}) AS staked, sum(s.returned) FILTER (WHERE ${WHOLE}) AS returned,
      ARRAY[${SUMMED.map((name) => `${sumOf(name)} FILTER (WHERE ${WHOLE})`).join()}] AS sums,
      json_agg(${PACKED_STRETCH}) FILTER (WHERE NOT (${WHOLE})) AS cut
    FROM player_stretches s
    WHERE ${IN_PERIOD} AND ($4::text IS NULL OR s.table_id = $4) AND ($5::text IS NULL OR s.player_id = $5)
      AND ($6::text IS NULL OR s.player_id <= $6 AND (s.player_id, s.currency) < ($6, $7))
    GROUP BY s.player_id, s.currency HAVING ${sumOf('rounds')} > 0 AND ${sumOf('rounds')} + ${sumOf('roundsSatOut')} >= $8
    ORDER BY s.player_id DESC, s.currency DESC LIMIT $9
  ) AS found
  ORDER BY "playerId" DESC, currency DESC`;

/** At most `limit` rows after a position. One may have 0 `rounds`, if the period cuts them all off. */
export async function playerRows(
  sql: Sql,
  operatorId: string,
  filter: RowFilter,
  after: Position | null,
  limit: number,
): Promise<PlayerFiguresDto[]> {
  const rows = await sql.query<Stored>(ROWS, [
    operatorId,
    filter.from ?? '-infinity',
    filter.to ?? 'infinity',
    filter.tableId,
    filter.playerId,
    after?.playerId,
    after?.currency,
    filter.mayBeFlagged ? THRESHOLDS.leastRounds : 0,
    limit,
  ]);
  return rows.map(({ playerId, externalId, currency, currencyDecimals, cut, ...whole }) => {
    const totals = {
      staked: BigInt(whole.staked ?? 0),
      returned: BigInt(whole.returned ?? 0),
      sums: sumsFrom(whole.sums),
    };
    for (const stretch of cut ?? []) for (const round of unpack(stretch, filter)) addRound(totals, round);
    const [staked, net] = [toTotal(totals.staked), toTotal(totals.returned - totals.staked)];
    return { playerId, externalId, currency, currencyDecimals, staked, net, ...figuresOf(totals.sums) };
  });
}
