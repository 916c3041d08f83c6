import { Module } from '@nestjs/common';
import { RollupsModule } from '../rollups/rollups.module';
import { RoundsModule } from '../rounds/rounds.module';
import { TablesModule } from '../tables/tables.module';
import { HintController } from './hint.controller';
import { HintsService } from './hints.service';
import { OddsController } from './odds.controller';
import { OddsService } from './odds.service';
import { RtpController } from './rtp.controller';
import { RtpService } from './rtp.service';

@Module({
  imports: [TablesModule, RoundsModule, RollupsModule],
  controllers: [OddsController, HintController, RtpController],
  providers: [OddsService, HintsService, RtpService],
})
export class OddsModule {}
