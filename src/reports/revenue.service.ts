import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import { csv } from '../audit/csv';
import { headingOf, type HeadingDto } from '../operators/report-heading';
import { Clock } from '../platform/clock/clock';
import { timeOrDate } from '../platform/input/kinds';
import { badCursor, pageFrom, readCursor } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { TotalsReader } from '../rollups/totals-reader';
import { keysOf, positionOf, revenueRows, type Position, type RevenueRow } from './revenue-rows';
import type { RevenuePageQuery, RevenueQuery, RevenueReportDto } from './revenue.dto';

// Spreadsheets and scripts rest on this order. Add at the end only.
export const REVENUE_COLUMNS = [
  'currency',
  'currencyDecimals',
  'day',
  'tableId',
  'playerId',
  'rounds',
  'voids',
  'staked',
  'returned',
  'revenue',
  'adjustmentCount',
  'adjustmentAmount',
  'operatorId',
  'operatorName',
  'timeZone',
  'from',
  'to',
  'at',
] as const;

const ROWS_PER_BATCH = 20_000;

@Injectable()
export class RevenueService {
  constructor(
    private readonly totals: TotalsReader,
    private readonly clock: Clock,
  ) {}

  async report(call: Call, query: RevenuePageQuery): Promise<RevenueReportDto> {
    const { heading, rows } = await this.first(call, query, positionIn(query), query.limit + 1);
    const { data, nextCursor } = pageFrom(rows, query, (row) => positionOf(row, query).join(' '));
    const report: RevenueReportDto = { ...heading, data: [], adjustments: [], nextCursor };
    for (const { adjustmentCount: count, adjustmentAmount: amount, ...play } of data) {
      const { currency, currencyDecimals, day, tableId, playerId } = play;
      const group = { currency, currencyDecimals, day, tableId: tableId === '' ? null : tableId, playerId };
      if (play.rounds > 0) report.data.push(play);
      if (count > 0) report.adjustments.push({ ...group, count, amount });
    }
    return report;
  }

  spreadsheet(call: Call, query: RevenueQuery): AsyncGenerator<string> {
    return csv(REVENUE_COLUMNS, this.batches(call, query), (row) => [
      { day: null, tableId: null, playerId: null, ...row },
    ]);
  }

  private async *batches(call: Call, query: RevenueQuery): AsyncGenerator<(HeadingDto & RevenueRow)[]> {
    const { heading, rows: firstRows } = await this.first(call, query, null, ROWS_PER_BATCH);
    for (let rows = firstRows; ;) {
      yield rows.map((row) => ({ ...heading, ...row }));
      const last = rows[ROWS_PER_BATCH - 1];
      if (!last) return;
      rows = await this.totals.read(call, query, (view) =>
        revenueRows(view, query, positionOf(last, query), ROWS_PER_BATCH),
      );
    }
  }

  /** The period is judged here, since a date becomes a moment only once the zone is known. */
  private first(call: Call, query: RevenueQuery, after: Position | null, limit: number) {
    return this.totals.read(call, query, async (view) => {
      acceptPeriod(call.reply, view.period);
      return {
        heading: await headingOf(view.sql, call.operatorId, view.period, this.clock.date()),
        rows: await revenueRows(view, query, after, limit),
      };
    });
  }
}

function positionIn(query: RevenuePageQuery): Position | null {
  const keys = keysOf(query.groupBy);
  const parts = keys.map(({ type }) => (type === 'date' ? '(\\d{4}-\\d\\d-\\d\\d)' : '(\\w{0,40})'));
  const position = readCursor(query, new RegExp(`^${parts.join(' ')}$`));
  if (position && keys[0]?.type === 'date' && timeOrDate().validate(position[0]) !== null) throw badCursor();
  return position;
}
