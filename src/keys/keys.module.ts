import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { RecordsModule } from '../records/records.module';
import { KeysController } from './keys.controller';
import { KeysService } from './keys.service';
import { OperatorsService } from './operators.service';

@Module({
  imports: [AccessModule, RecordsModule],
  controllers: [KeysController],
  providers: [KeysService, OperatorsService],
  exports: [KeysService, OperatorsService],
})
export class KeysModule {}
