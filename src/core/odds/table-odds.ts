import type { Rules } from '../engine/rules';
import type { Analysis } from './analysis';
import type { Chart } from './chart';

export const ODDS_METHODS = ['combinatorial'] as const;

/** An analysis as the API and the command line publish it. */
export interface TableOdds {
  houseEdgePercent: number;
  rtpPercent: number;
  method: (typeof ODDS_METHODS)[number];
  assumptions: string;
  rules: Rules;
  strategy: Chart;
}

const ASSUMPTIONS = 'Per initial bet, for one box, from a fresh shoe, with the best play and no counting.';

export function tableOdds({ houseEdgePercent, chart }: Analysis, rules: Rules): TableOdds {
  return {
    houseEdgePercent: toSixPlaces(houseEdgePercent),
    rtpPercent: toSixPlaces(100 - houseEdgePercent),
    method: 'combinatorial',
    assumptions: ASSUMPTIONS,
    rules,
    strategy: chart,
  };
}

/** For figures that are not money. The digits beyond are floating point's, or chance's. */
export function toSixPlaces(figure: number): number {
  return Math.round(figure * 1e6) / 1e6;
}
