import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayController } from './play.controller';
import { PlayService } from './play.service';
import { RoundReader } from './round-reader';
import { RoundsController } from './rounds.controller';
import { RoundsService } from './rounds.service';
import { ShoesService } from './shoes.service';

@Module({
  imports: [GamesModule],
  controllers: [PlayController, RoundsController],
  providers: [PlayService, RoundsService, RoundReader, ShoesService],
  exports: [RoundReader, ShoesService],
})
export class RoundsModule {}
