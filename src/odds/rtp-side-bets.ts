import type { SignedRules } from '../core/engine/rules';
import { offerOf, type SideBetOffer } from '../core/engine/side-bets/offers';
import { SIDE_BET_KINDS, type SideBetKind } from '../core/engine/side-bets/registry';
import { loadRules } from '../core/formats/versions';
import { sideBetOdds } from '../core/odds/side-bet-odds';
import { toSixPlaces } from '../core/odds/table-odds';
import { compare } from './rtp-comparison';
import type { SideBetRtpDto } from './rtp.dto';

/** One kind of side bet in the rounds of one version of a table that ended in one way. Money comes as text. */
export interface SideBetTotals {
  tableId: string;
  version: number;
  kind: SideBetKind;
  status: 'settled' | 'void';
  rules: SignedRules;
  offers: SideBetOffer[];
  rounds: number;
  bets: number;
  staked: string;
  returned: string;
  stakedSquared: number;
}

export const SIDE_BET_TOTALS = `
  SELECT totals.*, v.settings -> 'rules' AS rules, v.settings -> 'sideBets' AS offers
  FROM (
    SELECT table_id AS "tableId", table_version AS version, kind, status,
      count(*) AS rounds, sum(bets) AS bets, sum(staked) AS staked, sum(returned) AS returned,
      sum(staked::float8 * staked::float8) AS "stakedSquared"
    FROM round_side_bets
    WHERE operator_id = $4 AND table_id = ANY ($1) AND finished_at >= $2 AND finished_at < $3
    GROUP BY table_id, table_version, kind, status
  ) AS totals
  JOIN table_versions v ON v.table_id = totals."tableId" AND v.version = totals.version
  ORDER BY totals.version`;

/** Each kind that was played at one table, against the pay tables and the shoes that it was played with. */
export function judgeSideBets(totals: readonly SideBetTotals[]): SideBetRtpDto[] {
  return SIDE_BET_KINDS.flatMap((kind) => {
    const ofKind = totals.filter((row) => row.kind === kind);
    return ofKind.length > 0 ? judge(kind, ofKind) : [];
  });
}

function judge(kind: SideBetKind, totals: SideBetTotals[]): SideBetRtpDto {
  const voided = totals.filter(({ status }) => status === 'void');
  const settled = totals
    .filter(({ status }) => status === 'settled')
    .map((row) => ({ ...row, ...sideBetOdds(offerOf(row.offers, kind)!, loadRules(row.rules)) }));
  const money = (rows: SideBetTotals[], name: 'staked' | 'returned') =>
    rows.reduce((sum, row) => sum + BigInt(row[name]), 0n);
  const count = (name: 'rounds' | 'bets') => settled.reduce((sum, row) => sum + row[name], 0);
  const staked = money(settled, 'staked');
  const sums = { wagered: staked, staked, returned: money(settled, 'returned') };
  const stretches = settled.map((row) => ({
    ...row,
    wagered: Number(row.staked),
    wageredSquared: row.stakedSquared,
  }));
  return {
    kind,
    rounds: count('rounds'),
    bets: count('bets'),
    ...sums,
    voidStaked: money(voided, 'staked'),
    voidReturned: money(voided, 'returned'),
    ...compare(sums, stretches),
    versions: settled.map((row) => ({
      version: row.version,
      rounds: row.rounds,
      wagered: BigInt(row.staked),
      theoreticalRtpPercent: toSixPlaces(100 - row.houseEdgePercent),
    })),
  };
}
