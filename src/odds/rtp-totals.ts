import type { VoidCause } from '../core/engine/events';
import type { SignedRules } from '../core/engine/rules';
import type { SideBetOffer } from '../core/engine/side-bets/offers';
import type { SideBetKind } from '../core/engine/side-bets/registry';
import { TABLE_TOTALS } from '../rollups/round-totals';
import type { TotalsView } from '../rollups/totals-view';

/** One kind of bet in the rounds of one version of a table that ended in one way. Money comes as text, to stay exact. */
export interface RtpTotals {
  tableId: string;
  version: number;
  kind: 'main' | SideBetKind;
  ending: 'settled' | VoidCause;
  rules: SignedRules;
  offers: SideBetOffer[];
  rounds: number;
  bets: number;
  wagered: string;
  staked: string;
  returned: string;
  wageredSquared: number;
}

const BY_VERSION = `
  SELECT sums.*, v.settings -> 'rules' AS rules, v.settings -> 'sideBets' AS offers
  FROM (
    SELECT table_id AS "tableId", table_version AS version, kind, ending, sum(rounds)::bigint AS rounds,
      sum(bets)::bigint AS bets, sum(wagered) AS wagered, sum(staked) AS staked, sum(returned) AS returned,
      sum(wagered_squared)::float8 AS "wageredSquared"
    FROM totals WHERE table_id = ANY ($8) GROUP BY table_id, table_version, kind, ending
  ) AS sums, LATERAL (SELECT settings FROM table_versions WHERE table_id = "tableId" AND version = sums.version LIMIT 1) v
  ORDER BY version`;

export function rtpTotals(view: TotalsView, tables: readonly { id: string }[]): Promise<RtpTotals[]> {
  return view.query(TABLE_TOTALS, BY_VERSION, [tables.map(({ id }) => id)]);
}
