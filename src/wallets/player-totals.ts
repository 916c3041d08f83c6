import type { Sql } from '../platform/database/database';
import { toTotal } from '../platform/totals';
import { OPERATOR_FLOWS } from '../protection/usage';
import type { PlayerTotalsDto } from './totals.dto';
import type { MoneyQuery } from './wallet.dto';
import type { EntryType } from './wallets.entities';

// A pending debit is no stake yet. The sums in the dates keep the planner off the index of all players' entries.
const SUMS = `
  SELECT currency, max(decimals) AS decimals, json_object_agg(type, amount::text) AS sums FROM (
    SELECT currency, type, max(decimals) AS decimals, sum(amount) AS amount FROM (
      SELECT currency, type, CASE type WHEN 'adjustment' THEN amount ELSE abs(amount) END AS amount, currency_decimals AS decimals
      FROM ledger_entries JOIN wallets USING (operator_id, player_id, currency)
      WHERE operator_id = $1 AND player_id = $2 AND at + interval '0' >= $3 AND at + interval '0' < $4
      UNION ALL
      SELECT t.currency, f.type, f.amount, (SELECT currency_decimals FROM tables WHERE id = t.table_id)
      FROM ${OPERATOR_FLOWS}
      WHERE t.operator_id = $1 AND t.player_id = $2 AND t.created_at >= $3 AND t.created_at < $4
        AND (t.type, t.status) <> ('debit', 'pending')
    ) AS flows
    WHERE currency = coalesce($5, currency) GROUP BY currency, type
  ) AS by_type
  GROUP BY currency ORDER BY currency`;

interface Row {
  currency: string;
  decimals: number;
  sums: Partial<Record<EntryType, string>>;
}

/** A player's money in each currency that moved in a period, whoever's wallet it was in. */
export async function totalsOf(
  sql: Sql,
  operatorId: string,
  playerId: string,
  { from, to, currency }: MoneyQuery,
): Promise<PlayerTotalsDto[]> {
  const values = [operatorId, playerId, from ?? '-infinity', to ?? 'infinity', currency ?? null];
  return (await sql.query<Row>(SUMS, values)).map(({ currency, decimals, sums }) => {
    const sum = (type: EntryType) => BigInt(sums[type] ?? 0);
    const returned = sum('payout') + sum('refund');
    return {
      currency,
      currencyDecimals: decimals,
      deposits: toTotal(sum('deposit')),
      withdrawals: toTotal(sum('withdrawal')),
      adjustments: toTotal(sum('adjustment')),
      staked: toTotal(sum('stake')),
      returned: toTotal(returned),
      refunded: toTotal(sum('refund')),
      net: toTotal(returned - sum('stake')),
    };
  });
}
