import { PLAYER_TOTALS, TABLE_TOTALS } from '../rollups/round-totals';
import type { TotalsView } from '../rollups/totals-view';
import { dayOf } from '../rollups/days';
import { ADJUSTMENTS_OF_PERIOD } from '../wallets/ledger-reader';
import { GROUPS, type Group, type RevenueDto, type RevenueQuery } from './revenue.dto';

/** One group's play and its adjustments, of which it has at least one. `tableId` is empty for adjustments of no round. */
export interface RevenueRow extends RevenueDto {
  adjustmentCount: number;
  adjustmentAmount: bigint;
}

/** The values that a row is grouped by, in the order of the rows. */
export type Position = string[];

const KEYS = {
  day: { field: 'day', column: 'day', type: 'date' },
  table: { field: 'tableId', column: 'table_id', type: 'text' },
  player: { field: 'playerId', column: 'player_id', type: 'text' },
  currency: { field: 'currency', column: 'currency', type: 'text' },
} as const;

const NO_ADJUSTMENT = '0 AS adjustments, 0 AS adjusted, NULL::integer AS decimals';

/** A round's side bets add money, but no round. One whose bets were all taken back adds nothing. */
const OF_TABLES = `
  SELECT day, table_id, NULL::text AS player_id, currency, CASE kind WHEN 'main' THEN rounds ELSE 0 END AS rounds,
    CASE WHEN kind = 'main' AND ending <> 'settled' THEN rounds ELSE 0 END AS voids, staked, returned, ${NO_ADJUSTMENT}
  FROM totals WHERE ending <> 'no_bets'`;
const OF_PLAYERS = `SELECT day, table_id, player_id, currency, rounds, voids, staked, returned, ${NO_ADJUSTMENT} FROM totals`;
const OF_ADJUSTMENTS = `
  SELECT ${dayOf('created_at', '$4')}, coalesce(table_id, ''), player_id, currency, 0, 0, 0, 0, 1, amount, currency_decimals
  FROM (${ADJUSTMENTS_OF_PERIOD}) AS made`;

const DECIMALS = 'SELECT DISTINCT currency, currency_decimals AS decimals FROM tables WHERE operator_id = $1';

type Money = 'staked' | 'returned' | 'adjustmentAmount';
/** `decimals` comes only with adjustments, whose currency may have no table. */
type StoredRow = Omit<RevenueRow, Money | 'revenue' | 'currencyDecimals'> &
  Record<Money, string> & { decimals: number | null };

export function keysOf(groupBy: readonly Group[] = []) {
  return [...GROUPS.filter((group) => groupBy.includes(group)), 'currency' as const].map(
    (name) => KEYS[name],
  );
}

export function positionOf(row: RevenueRow, { groupBy }: RevenueQuery): Position {
  return keysOf(groupBy).map(({ field }) => row[field] ?? '');
}

/** At most `limit` rows of the report, from after a position. */
export async function revenueRows(
  view: TotalsView,
  { groupBy, tableId, playerId }: RevenueQuery,
  after: Position | null,
  limit: number,
): Promise<RevenueRow[]> {
  const keys = keysOf(groupBy);
  const columns = keys.map(({ column }) => column).join();
  const fields = keys.map(
    ({ column, field }) => `${column === 'day' ? `to_char(day, 'YYYY-MM-DD')` : column} AS "${field}"`,
  );
  const ofPlayers = playerId !== undefined || groupBy?.includes('player');
  const rows = await view.query<StoredRow>(
    ofPlayers ? PLAYER_TOTALS : TABLE_TOTALS,
    `SELECT ${fields.join()}, sum(rounds)::bigint AS rounds, sum(voids)::bigint AS voids, sum(staked) AS staked,
       sum(returned) AS returned, sum(adjustments) AS "adjustmentCount", sum(adjusted) AS "adjustmentAmount", max(decimals) AS decimals
     FROM (${ofPlayers ? OF_PLAYERS : OF_TABLES} UNION ALL ${OF_ADJUSTMENTS}) AS part
     WHERE ($8::text IS NULL OR table_id = $8) AND ($9::text IS NULL OR player_id = $9)
       ${after ? `AND (${columns}) > (${keys.map(({ type }, n) => `$${11 + n}::${type}`).join()})` : ''}
     GROUP BY ${columns} ORDER BY ${keys.map(({ column }) => `part.${column}`).join()} LIMIT $10`,
    [tableId, playerId, limit, ...(after ?? [])],
  );
  const currencies = await view.sql.query<{ currency: string; decimals: number }>(DECIMALS, [
    view.operatorId,
  ]);
  const decimalsOf = new Map(currencies.map(({ currency, decimals }) => [currency, decimals]));
  return rows.map(({ currency, decimals, ...row }) => {
    const [staked, returned] = [BigInt(row.staked), BigInt(row.returned)];
    const money = {
      staked,
      returned,
      revenue: staked - returned,
      adjustmentAmount: BigInt(row.adjustmentAmount),
    };
    return { currency, currencyDecimals: decimals ?? decimalsOf.get(currency)!, ...row, ...money };
  });
}
