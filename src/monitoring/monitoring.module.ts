import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { TablesModule } from '../tables/tables.module';
import { EventsController } from './events.controller';
import { EventsService } from './events.service';
import { LargeWins } from './large-wins';
import { Outages } from './outages';
import { ProgramCheck } from './program-check';
import { VersionController } from './version.controller';

@Module({
  imports: [RecordsModule, TablesModule],
  controllers: [VersionController, EventsController],
  providers: [ProgramCheck, Outages, LargeWins, EventsService],
})
export class MonitoringModule {}
