import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { RoundsModule } from '../rounds/rounds.module';
import { BooksController } from './books.controller';
import { DetailsService } from './details.service';
import { Downloads } from './downloads';
import { LinksController } from './links.controller';
import { LinksService } from './links.service';
import { LogController } from './log.controller';
import { LogService } from './log.service';
import { ReconciliationService } from './reconciliation.service';
import { ReplayController } from './replay.controller';
import { ReplayService } from './replay.service';
import { SignedRecords } from './signed-records';
import { SpreadsheetsService } from './spreadsheets.service';

@Module({
  imports: [RecordsModule, RoundsModule],
  controllers: [ReplayController, LinksController, LogController, BooksController],
  providers: [
    ReplayService,
    DetailsService,
    LinksService,
    LogService,
    SignedRecords,
    ReconciliationService,
    SpreadsheetsService,
    Downloads,
  ],
  exports: [Downloads],
})
export class AuditModule {}
