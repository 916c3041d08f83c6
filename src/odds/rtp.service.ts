import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import type { VoidCause } from '../core/engine/events';
import { loadRules } from '../core/formats/versions';
import type { Stretch } from '../core/odds/expected-return';
import { toSixPlaces } from '../core/odds/table-odds';
import { headingOf } from '../operators/report-heading';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { given, newestFirst } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { TotalsReader } from '../rollups/totals-reader';
import { Table } from '../tables/tables.entities';
import type { RtpQuery } from './odds-input.dto';
import { OddsService } from './odds.service';
import { compare } from './rtp-comparison';
import { judgeSideBets } from './rtp-side-bets';
import { rtpTotals, type RtpTotals } from './rtp-totals';
import type { RtpReportDto, TableRtpDto } from './rtp.dto';

const NOTE =
  'The theoretical return assumes the best play, from a fresh shoe, without counting. Players who make mistakes ' +
  'get less, so a busy table may well lie below its interval. A table above it pays more than its rules explain.';

/** Each table's actual return beside the one that its rules promise. */
@Injectable()
export class RtpService {
  constructor(
    private readonly database: Database,
    private readonly totals: TotalsReader,
    private readonly odds: OddsService,
    private readonly clock: Clock,
  ) {}

  async report(call: Call, query: RtpQuery): Promise<RtpReportDto> {
    const { operatorId } = call;
    const { data: tables, nextCursor } = await this.database.turns.run(call, () =>
      this.database.read(({ manager }) =>
        newestFirst(
          manager.createQueryBuilder(Table, 't').where(given({ operatorId, id: query.tableId })),
          query,
        ),
      ),
    );
    if (query.tableId !== undefined && tables.length === 0) throw Problem.notFound('table');
    const { heading, totals } = await this.totals.read(call, query, async (view) => ({
      heading: await headingOf(view.sql, operatorId, query, this.clock.date()),
      totals: await rtpTotals(view, tables),
    }));
    const data: TableRtpDto[] = [];
    for (const table of tables) {
      const own = totals.filter(({ tableId }) => tableId === table.id);
      const mainGame = own.filter(({ kind }) => kind === 'main');
      data.push({ ...(await this.judge(call, table, mainGame)), sideBets: judgeSideBets(own) });
    }
    return { ...heading, data, nextCursor, note: NOTE };
  }

  private async judge(call: Call, table: Table, totals: RtpTotals[]): Promise<Omit<TableRtpDto, 'sideBets'>> {
    const settled = totals.filter(({ ending }) => ending === 'settled');
    const voided = totals.filter(({ ending }) => ending !== 'settled');
    const stretches: Stretch[] = [];
    const versions: TableRtpDto['versions'] = [];
    for (const { version, rounds, rules, wagered, wageredSquared } of settled) {
      const odds = await this.odds.ofRound(call, loadRules(rules));
      stretches.push({ ...odds, wagered: Number(wagered), wageredSquared });
      versions.push({
        version,
        rounds,
        wagered: BigInt(wagered),
        theoreticalRtpPercent: toSixPlaces(100 - odds.houseEdgePercent),
      });
    }
    const { id: tableId, name, currency, currencyDecimals, mode } = table;
    const sums = sumsOf(settled);
    const { rounds: voids, staked: voidStaked, returned: voidReturned } = sumsOf(voided);
    const voidsBy = (cause: VoidCause) => sumsOf(voided.filter((row) => row.ending === cause)).rounds;
    return {
      tableId,
      name,
      currency,
      currencyDecimals,
      mode,
      ...sums,
      voids,
      voidsByCause: { admin: voidsBy('admin'), no_bets: voidsBy('no_bets'), recovered: voidsBy('recovered') },
      voidStaked,
      voidReturned,
      ...compare(sums, stretches),
      versions,
    };
  }
}

function sumsOf(totals: RtpTotals[]) {
  const money = (name: 'wagered' | 'staked' | 'returned') =>
    totals.reduce((sum, row) => sum + BigInt(row[name]), 0n);
  const rounds = totals.reduce((sum, row) => sum + row.rounds, 0);
  return { rounds, wagered: money('wagered'), staked: money('staked'), returned: money('returned') };
}
