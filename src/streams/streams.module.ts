import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { GamesModule } from '../games/games.module';
import { SessionsModule } from '../sessions/sessions.module';
import { StreamHub } from './stream-hub';
import { StreamsController } from './streams.controller';
import { StreamsService } from './streams.service';

@Module({
  imports: [AccessModule, GamesModule, SessionsModule],
  controllers: [StreamsController],
  providers: [StreamsService, StreamHub],
})
export class StreamsModule {}
