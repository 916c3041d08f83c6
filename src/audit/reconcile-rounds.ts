import { isFinished, openStakeOf, type Bet, type Round } from '../core/engine/round';
import { mainGameSumsOf, sideBetSumsOf, type SideBetSums, type Sums } from '../core/engine/side-bets/sums';
import { readRound, Unsupported } from '../core/formats/versions';
import { unpackRound } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';
import type { MoneyFault } from './money-fault';
import { openingPeriods, roundBatches, type AuditedRound } from './round-batches';
import { MONEY_OF_ROUND, moneyFault, type RoundMoney } from './round-money';
import type { Reconciliation } from './reconciliation';

interface Books extends RoundMoney, Sums {
  sideBets: SideBetSums[] | null;
  finishedAt: Date | null;
}

const SIDE_BETS_OF_ROUND = `(
  SELECT json_agg(json_build_object('kind', kind, 'bets', bets, 'staked', staked, 'returned', returned))
  FROM round_side_bets WHERE operator_id = r.operator_id AND round_id = r.id)`;

/** The events of each round that was open at some time in the period, against its ledger entries or wallet calls, and its own totals. */
export async function reconcileRounds(
  sql: Sql,
  operatorId: string,
  reconciliation: Reconciliation,
  openings: Date[] | null,
): Promise<void> {
  const columns = `r.staked, r.returned, r.finished_at AS "finishedAt", ${SIDE_BETS_OF_ROUND} AS "sideBets", ${MONEY_OF_ROUND}`;
  const { period } = reconciliation;
  for (const opened of await openingPeriods(sql, operatorId, period, openings)) {
    for await (const rows of roundBatches<Books>(sql, operatorId, opened, columns)) {
      for (const row of rows) {
        if (period.from && row.finishedAt && row.finishedAt < period.from) continue;
        const fault = faultOf(row, reconciliation);
        if (fault)
          reconciliation.disagree({ kind: 'round', roundId: row.id, currency: row.currency, ...fault });
        reconciliation.checked.rounds++;
      }
    }
  }
}

function faultOf(row: AuditedRound & Books, reconciliation: Reconciliation): MoneyFault | null {
  try {
    const events = unpackRound(row.moves);
    const round = readRound(events);
    const untilEnd = events.filter(({ at }) => reconciliation.sideOf(Date.parse(at)) !== 'after');
    const atEnd = untilEnd.length === events.length ? round : readRound(untilEnd);
    reconciliation.totalsOf(row.currency).openStakes += BigInt(sumOver(atEnd, openStakeOf));
    return moneyFault(row, round) ?? totalsFault(row, round);
  } catch (error) {
    if (error instanceof Unsupported) return { detail: error.message };
    return { detail: "The round's events are missing or damaged." };
  }
}

/** The row's totals are written when the round ends. */
function totalsFault(row: AuditedRound & Books, round: Round): MoneyFault | null {
  if (!isFinished(round) && row.status !== 'settled' && row.status !== 'void') return null;
  const stored = describe(row.status, row, row.sideBets ?? []);
  const logged = describe(round.status, mainGameSumsOf(round), sideBetSumsOf(round));
  return stored === logged
    ? null
    : { detail: `The round is stored as ${stored}, but its events make it ${logged}.` };
}

function describe(status: string, mainGame: Sums, sideBets: SideBetSums[]): string {
  const inWords = ({ staked, returned }: Sums) => `${staked} staked and ${returned} returned`;
  const ofKinds = sideBets.map((sums) => `, and on ${sums.kind} (${sums.bets} placed) ${inWords(sums)}`);
  return `${status}, with ${inWords(mainGame)}${ofKinds.sort().join('')}`;
}

export function sumOver(round: Round, amountOf: (bet: Bet) => number): number {
  return round.bets.reduce((sum, bet) => sum + amountOf(bet), 0);
}
