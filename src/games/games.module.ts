import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { GameSignals } from './game-signals';
import { GamesService } from './games.service';
import { Recovery } from './recovery';
import { CommitQueue } from './store/commit-queue';
import { GameReader } from './store/game-reader';
import { GameWriter } from './store/game-writer';
import { Sweeper } from './sweeper';

@Module({
  imports: [RecordsModule],
  providers: [GamesService, GameReader, GameWriter, CommitQueue, GameSignals, Sweeper, Recovery],
  exports: [GamesService, GameReader, GameSignals],
})
export class GamesModule {}
