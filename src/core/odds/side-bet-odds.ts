import type { Rules } from '../engine/rules';
import { offerFaults, paysOf, type OfferFault, type SideBetOffer } from '../engine/side-bets/offers';
import { linesOf, SIDE_BETS, type SideBetKind, type SideBetLine } from '../engine/side-bets/registry';
import { returnOn, type Pays } from '../engine/side-bets/wager';
import { lineChances } from './line-chances';

/** All of a side bet that bears on its odds. */
export type PayTable = Pick<SideBetOffer, 'kind' | 'pays'>;

export interface LineOdds {
  line: SideBetLine;
  pays: number;
  chancePercent: number;
  /** What this line gives back of each stake. The lines add up to 100 less the edge. */
  returnPercent: number;
}

export interface SideBetOdds {
  kind: SideBetKind;
  houseEdgePercent: number;
  winChancePercent: number;
  /** Of one result, in stakes. */
  standardDeviation: number;
  lines: LineOdds[];
}

/** Exact, from a fresh shoe. No play changes them. */
export function sideBetOdds({ kind, pays }: PayTable, rules: Rules): SideBetOdds {
  const chances = lineChances(SIDE_BETS[kind], rules);
  const lines = linesOf(kind).map((line): LineOdds => {
    const chancePercent = 100 * (chances.get(line) ?? 0);
    return { line, pays: pays[line]!, chancePercent, returnPercent: chancePercent * returnOn(1, line, pays) };
  });
  const sum = (term: (line: LineOdds) => number) => lines.reduce((total, line) => total + term(line), 0);
  const rtpPercent = sum((line) => line.returnPercent);
  const meanSquare = sum(({ line, returnPercent }) => returnPercent * returnOn(1, line, pays)) / 100;
  return {
    kind,
    houseEdgePercent: 100 - rtpPercent,
    winChancePercent: sum((line) => line.chancePercent),
    standardDeviation: Math.sqrt(meanSquare - (rtpPercent / 100) ** 2),
    lines,
  };
}

/** Fills in the lines that a question leaves at their defaults. */
export function payTablesOf(asked: readonly { kind: SideBetKind; pays?: Pays }[]): PayTable[] {
  return asked.map(({ kind, pays }) => ({ kind, pays: paysOf(kind, pays) }));
}

/** What no table would take, whatever its limits. */
export function payTableFaults(payTables: readonly PayTable[]): OfferFault[] {
  return offerFaults(payTables.map((payTable) => ({ ...payTable, minBet: 1, maxBet: 1 })));
}
