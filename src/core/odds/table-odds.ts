import type { Rules } from '../engine/rules';
import type { Analysis } from './analysis';
import type { Chart } from './chart';
import { sideBetOdds, type PayTable, type SideBetOdds } from './side-bet-odds';

export const ODDS_METHODS = ['combinatorial'] as const;

/** An analysis as the API and the command line publish it. */
export interface TableOdds {
  houseEdgePercent: number;
  rtpPercent: number;
  method: (typeof ODDS_METHODS)[number];
  assumptions: string;
  rules: Rules;
  strategy: Chart;
  sideBets: SideBetOdds[];
}

const ASSUMPTIONS = 'Per initial bet, for one box, from a fresh shoe, with the best play and no counting.';

export function tableOdds(
  { houseEdgePercent, chart }: Analysis,
  rules: Rules,
  sideBets: readonly PayTable[],
): TableOdds {
  return {
    houseEdgePercent: toSixPlaces(houseEdgePercent),
    rtpPercent: toSixPlaces(100 - houseEdgePercent),
    method: 'combinatorial',
    assumptions: ASSUMPTIONS,
    rules,
    strategy: chart,
    sideBets: sideBets.map((payTable) => rounded(sideBetOdds(payTable, rules))),
  };
}

function rounded(odds: SideBetOdds): SideBetOdds {
  return {
    kind: odds.kind,
    houseEdgePercent: toSixPlaces(odds.houseEdgePercent),
    winChancePercent: toSixPlaces(odds.winChancePercent),
    standardDeviation: toSixPlaces(odds.standardDeviation),
    lines: odds.lines.map((line) => ({
      ...line,
      chancePercent: toSixPlaces(line.chancePercent),
      returnPercent: toSixPlaces(line.returnPercent),
    })),
  };
}

/** For figures that are not money. The digits beyond are floating point's, or chance's. */
export function toSixPlaces(figure: number): number {
  return Math.round(figure * 1e6) / 1e6;
}
