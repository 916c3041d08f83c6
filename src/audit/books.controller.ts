import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { Operation } from '../access/operation';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { AUDITORS } from './auditors';
import { CSV, spreadsheet } from './csv-operation';
import { Downloads } from './downloads';
import { PeriodQuery, SpreadsheetQuery } from './period.dto';
import { ReconciliationDto } from './reconciliation.dto';
import { ReconciliationService } from './reconciliation.service';
import { CARD_COLUMNS, ENTRY_COLUMNS, ROUND_COLUMNS, SpreadsheetsService } from './spreadsheets.service';

@ApiTags('Audit')
@Controller('v1/audit')
export class BooksController {
  constructor(
    private readonly reconciliation: ReconciliationService,
    private readonly spreadsheets: SpreadsheetsService,
    private readonly downloads: Downloads,
  ) {}

  @Operation({
    id: 'reconcile',
    summary: 'Check wallets against the ledger, and the ledger against rounds',
    description:
      'Money counts by when it moved. For a period it reads every wallet, but only the entries and rounds in and around it.',
    roles: AUDITORS,
    ownTurns: true,
    lenientQuery: true,
    answers: [{ status: 200, about: 'The totals, and whatever disagrees.', type: ReconciliationDto }],
  })
  @Get('reconciliation')
  async reconcile(@Caller() call: Call, @Query() period: PeriodQuery): Promise<ReconciliationDto> {
    acceptPeriod(call.reply, period);
    const report = await this.downloads.run(call, (sql) =>
      this.reconciliation.reconcile(sql, call.operatorId, period),
    );
    return warned(call.reply, report);
  }

  @Operation(
    spreadsheet(
      'exportRoundsCsv',
      'Download rounds as CSV',
      'A row for each round that opened in the period. Its `staked` leaves out bets that were taken back, which are in `takenBack`.',
      ROUND_COLUMNS,
    ),
  )
  @Get('rounds.csv')
  rounds(@Caller() call: Call, @Query() query: SpreadsheetQuery): Promise<StreamableFile> {
    return this.download(call, query, this.spreadsheets.rounds(call.operatorId, query), 'pitboss-rounds.csv');
  }

  @Operation(
    spreadsheet(
      'exportCardsCsv',
      'Download dealt cards as CSV',
      'A row for each card of the rounds that opened in the period. `card` is empty while it lies face down.',
      CARD_COLUMNS,
    ),
  )
  @Get('cards.csv')
  cards(@Caller() call: Call, @Query() query: SpreadsheetQuery): Promise<StreamableFile> {
    return this.download(call, query, this.spreadsheets.cards(call.operatorId, query), 'pitboss-cards.csv');
  }

  @Operation(
    spreadsheet(
      'exportLedgerCsv',
      'Download ledger entries as CSV',
      'A row for each entry of the period.',
      ENTRY_COLUMNS,
    ),
  )
  @Get('ledger-entries.csv')
  entries(@Caller() call: Call, @Query() query: SpreadsheetQuery): Promise<StreamableFile> {
    return this.download(
      call,
      query,
      this.spreadsheets.entries(call.operatorId, query),
      'pitboss-ledger-entries.csv',
    );
  }

  private download(
    call: Call,
    period: PeriodQuery,
    parts: AsyncGenerator<string>,
    fileName: string,
  ): Promise<StreamableFile> {
    acceptPeriod(call.reply, period);
    return this.downloads.start(call, parts, CSV, fileName);
  }
}
