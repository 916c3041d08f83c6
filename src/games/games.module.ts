import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { FundingModule } from '../funding/funding.module';
import { RecordsModule } from '../records/records.module';
import { Enquiries } from './funding/enquiry';
import { Fundings } from './funding/fundings';
import { OperatorFunding } from './funding/operator-funding';
import { PitbossFunding } from './funding/pitboss-funding';
import { GameSignals } from './game-signals';
import { GamesService } from './games.service';
import { Recovery } from './recovery';
import { GameQueue } from './store/game-queue';
import { GameReader } from './store/game-reader';
import { GameWriter } from './store/game-writer';
import { Sweeper } from './sweeper';

@Module({
  imports: [AccessModule, RecordsModule, FundingModule],
  providers: [
    ...[GamesService, GameReader, GameWriter, GameQueue, GameSignals, Sweeper, Recovery],
    ...[Fundings, PitbossFunding, OperatorFunding, Enquiries],
  ],
  exports: [GamesService, GameReader, GameSignals, Fundings, Enquiries, Recovery],
})
export class GamesModule {}
