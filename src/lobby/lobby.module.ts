import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { SessionsModule } from '../sessions/sessions.module';
import { TablesModule } from '../tables/tables.module';
import { WalletsModule } from '../wallets/wallets.module';
import { GuestQuota } from './guest-quota';
import { GuestsController } from './guests.controller';
import { GuestsService } from './guests.service';
import { LaunchesController } from './launches.controller';
import { LaunchesService } from './launches.service';
import { Seating } from './seating';

@Module({
  imports: [TablesModule, PlayersModule, WalletsModule, GamesModule, SessionsModule],
  controllers: [LaunchesController, GuestsController],
  providers: [LaunchesService, GuestsService, GuestQuota, Seating],
  exports: [GuestsService],
})
export class LobbyModule {}
