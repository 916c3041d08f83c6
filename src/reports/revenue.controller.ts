import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { Operation } from '../access/operation';
import { CSV, spreadsheet } from '../audit/csv-operation';
import { Downloads } from '../audit/downloads';
import { warned } from '../platform/warnings';
import { RevenuePageQuery, RevenueQuery, RevenueReportDto } from './revenue.dto';
import { REVENUE_COLUMNS, RevenueService } from './revenue.service';

const READERS = ['admin', 'operator', 'auditor'] as const;

@ApiTags('Audit')
@Controller('v1/reports')
export class RevenueController {
  constructor(
    private readonly revenue: RevenueService,
    private readonly downloads: Downloads,
  ) {}

  @Operation({
    id: 'getRevenueReport',
    summary: 'See what play has earned, by day, table or player',
    description:
      'Rounds count by when they finished, whoever funds them. It holds every round that had finished when the request came.',
    roles: READERS,
    ownTurns: true,
    answers: [{ status: 200, about: 'Sums are exact, even past 2^53.', type: RevenueReportDto }],
  })
  @Get('revenue')
  async report(@Caller() call: Call, @Query() query: RevenuePageQuery): Promise<RevenueReportDto> {
    return warned(call.reply, await this.revenue.report(call, query));
  }

  @Operation({
    ...spreadsheet(
      'exportRevenueCsv',
      'Download the revenue report as CSV',
      'Every row of the report, each with its heading.',
      REVENUE_COLUMNS,
    ),
    roles: READERS,
  })
  @Get('revenue.csv')
  download(@Caller() call: Call, @Query() query: RevenueQuery): Promise<StreamableFile> {
    const parts = this.revenue.spreadsheet(call, query);
    return this.downloads.start(call, parts, CSV, 'pitboss-revenue.csv', { ownTurns: true });
  }
}
