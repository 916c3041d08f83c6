import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module';
import { OddsController } from './odds.controller';
import { OddsService } from './odds.service';
import { RtpController } from './rtp.controller';
import { RtpService } from './rtp.service';

@Module({
  imports: [TablesModule],
  controllers: [OddsController, RtpController],
  providers: [OddsService, RtpService],
})
export class OddsModule {}
