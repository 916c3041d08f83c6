import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { CurrenciesService } from './currencies.service';
import { TablesController } from './tables.controller';
import { TablesService } from './tables.service';

@Module({
  imports: [RecordsModule],
  controllers: [TablesController],
  providers: [TablesService, CurrenciesService],
  exports: [TablesService, CurrenciesService],
})
export class TablesModule {}
