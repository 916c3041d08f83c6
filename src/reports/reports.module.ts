import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { RollupsModule } from '../rollups/rollups.module';
import { RevenueController } from './revenue.controller';
import { RevenueService } from './revenue.service';

@Module({
  imports: [AuditModule, RollupsModule],
  controllers: [RevenueController],
  providers: [RevenueService],
})
export class ReportsModule {}
