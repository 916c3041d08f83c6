import { PLAYER_TOTALS, TABLE_TOTALS } from '../rollups/round-totals';
import type { TotalsView } from '../rollups/totals-view';
import { GROUPS, type Group, type RevenueDto, type RevenueQuery } from './revenue.dto';

/** The values that a row is grouped by, in the order of the rows. */
export type Position = string[];

const KEYS = {
  day: { field: 'day', column: 'day', type: 'date' },
  table: { field: 'tableId', column: 'table_id', type: 'text' },
  player: { field: 'playerId', column: 'player_id', type: 'text' },
  currency: { field: 'currency', column: 'currency', type: 'text' },
} as const;

/** A round's side bets add money, but no round. One whose bets were all taken back adds nothing. */
const OF_TABLES = `(
  SELECT day, table_id, currency, NULL::text AS player_id, staked, returned, CASE kind WHEN 'main' THEN rounds ELSE 0 END AS rounds,
    CASE WHEN kind = 'main' AND ending <> 'settled' THEN rounds ELSE 0 END AS voids
  FROM totals WHERE ending <> 'no_bets'
) AS of_tables`;

const DECIMALS = 'SELECT DISTINCT currency, currency_decimals AS decimals FROM tables WHERE operator_id = $1';

type Row = Omit<RevenueDto, 'currencyDecimals' | 'staked' | 'returned' | 'revenue'> &
  Record<'staked' | 'returned', string>;

export function keysOf(groupBy: readonly Group[] = []) {
  return [...GROUPS.filter((group) => groupBy.includes(group)), 'currency' as const].map(
    (name) => KEYS[name],
  );
}

export function positionOf(row: RevenueDto, { groupBy }: RevenueQuery): Position {
  return keysOf(groupBy).map(({ field }) => row[field] ?? '');
}

/** At most `limit` rows of the report, from after a position. */
export async function revenueRows(
  view: TotalsView,
  { groupBy, tableId, playerId }: RevenueQuery,
  after: Position | null,
  limit: number,
): Promise<RevenueDto[]> {
  const keys = keysOf(groupBy);
  const columns = keys.map(({ column }) => column).join();
  const shown = keys.map(
    ({ column, field }) => `${column === 'day' ? `to_char(day, 'YYYY-MM-DD')` : column} AS "${field}"`,
  );
  const ofPlayers = playerId !== undefined || groupBy?.includes('player');
  const rows = await view.query<Row>(
    ofPlayers ? PLAYER_TOTALS : TABLE_TOTALS,
    `SELECT ${shown.join()}, rounds, voids, staked, returned FROM (
       SELECT ${columns}, sum(rounds)::bigint AS rounds, sum(voids)::bigint AS voids, sum(staked) AS staked, sum(returned) AS returned
       FROM ${ofPlayers ? 'totals' : OF_TABLES}
       WHERE ($8::text IS NULL OR table_id = $8) AND ($9::text IS NULL OR player_id = $9)
         ${after ? `AND (${columns}) > (${keys.map(({ type }, n) => `$${11 + n}::${type}`).join()})` : ''}
       GROUP BY ${columns} ORDER BY ${columns} LIMIT $10
     ) AS page ORDER BY ${keys.map(({ column }) => `page.${column}`).join()}`,
    [tableId, playerId, limit, ...(after ?? [])],
  );
  const currencies = await view.sql.query<{ currency: string; decimals: number }>(DECIMALS, [
    view.scope.operatorId,
  ]);
  const decimals = new Map(currencies.map(({ currency, decimals }) => [currency, decimals]));
  return rows.map(({ currency, ...row }) => {
    const [staked, returned] = [BigInt(row.staked), BigInt(row.returned)];
    return {
      currency,
      currencyDecimals: decimals.get(currency)!,
      ...row,
      staked,
      returned,
      revenue: staked - returned,
    };
  });
}
