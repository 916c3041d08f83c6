import { offerOf } from '../core/engine/side-bets/offers';
import { SIDE_BET_KINDS, type SideBetKind } from '../core/engine/side-bets/registry';
import { loadRules } from '../core/formats/versions';
import { sideBetOdds } from '../core/odds/side-bet-odds';
import { toSixPlaces } from '../core/odds/table-odds';
import { compare } from './rtp-comparison';
import type { RtpTotals } from './rtp-totals';
import type { SideBetRtpDto } from './rtp.dto';

/** Each kind that was played at one table, against the pay tables and the shoes that it was played with. */
export function judgeSideBets(totals: readonly RtpTotals[]): SideBetRtpDto[] {
  return SIDE_BET_KINDS.flatMap((kind) => {
    const ofKind = totals.filter((row) => row.kind === kind);
    return ofKind.length > 0 ? judge(kind, ofKind) : [];
  });
}

function judge(kind: SideBetKind, totals: RtpTotals[]): SideBetRtpDto {
  const voided = totals.filter(({ ending }) => ending !== 'settled');
  const settled = totals
    .filter(({ ending }) => ending === 'settled')
    .map((row) => ({ ...row, ...sideBetOdds(offerOf(row.offers, kind)!, loadRules(row.rules)) }));
  const money = (rows: RtpTotals[], name: 'staked' | 'returned') =>
    rows.reduce((sum, row) => sum + BigInt(row[name]), 0n);
  const count = (name: 'rounds' | 'bets') => settled.reduce((sum, row) => sum + row[name], 0);
  const staked = money(settled, 'staked');
  const sums = { wagered: staked, staked, returned: money(settled, 'returned') };
  const stretches = settled.map((row) => ({ ...row, wagered: Number(row.wagered) }));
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
