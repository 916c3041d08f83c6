import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { TablesModule } from '../tables/tables.module';
import { SessionsController } from './sessions.controller';
import { SessionsService } from './sessions.service';

@Module({
  imports: [TablesModule, PlayersModule, GamesModule],
  controllers: [SessionsController],
  providers: [SessionsService],
  exports: [SessionsService],
})
export class SessionsModule {}
