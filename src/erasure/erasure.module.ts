import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { ProtectionModule } from '../protection/protection.module';
import { RecordsModule } from '../records/records.module';
import { ErasureController } from './erasure.controller';
import { ErasureService } from './erasure.service';
import { LastingProtection } from './lasting-protection';
import { StoredAnswers } from './stored-answers';

@Module({
  imports: [RecordsModule, PlayersModule, ProtectionModule],
  controllers: [ErasureController],
  providers: [ErasureService, LastingProtection, StoredAnswers],
})
export class ErasureModule {}
