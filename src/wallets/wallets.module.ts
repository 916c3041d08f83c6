import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { RecordsModule } from '../records/records.module';
import { TablesModule } from '../tables/tables.module';
import { AdjustmentsController } from './adjustments.controller';
import { AdjustmentsService } from './adjustments.service';
import { CurrenciesController } from './currencies.controller';
import { TransfersController } from './transfers.controller';
import { TransfersService } from './transfers.service';
import { WalletsController } from './wallets.controller';
import { WalletsService } from './wallets.service';

@Module({
  imports: [RecordsModule, TablesModule, PlayersModule],
  controllers: [CurrenciesController, TransfersController, WalletsController, AdjustmentsController],
  providers: [WalletsService, TransfersService, AdjustmentsService],
  exports: [TransfersService],
})
export class WalletsModule {}
