import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { RecordsModule } from '../records/records.module';
import { TablesModule } from '../tables/tables.module';
import { ExclusionsService } from './exclusions.service';
import { LimitsService } from './limits.service';
import { ProtectionController } from './protection.controller';

@Module({
  imports: [RecordsModule, TablesModule, PlayersModule],
  controllers: [ProtectionController],
  providers: [LimitsService, ExclusionsService],
  exports: [LimitsService, ExclusionsService],
})
export class ProtectionModule {}
