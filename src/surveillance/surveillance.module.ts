import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { Reviewer } from './reviewer';
import { SurveillanceController } from './surveillance.controller';
import { SurveillanceService } from './surveillance.service';

@Module({
  imports: [RecordsModule],
  controllers: [SurveillanceController],
  providers: [Reviewer, SurveillanceService],
})
export class SurveillanceModule {}
