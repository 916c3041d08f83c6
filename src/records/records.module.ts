import { Module } from '@nestjs/common';
import { Appender } from './appender';
import { MerkleLog } from './merkle-log';
import { RecordReader } from './record-reader';
import { Recorder } from './recorder';

@Module({
  providers: [Recorder, Appender, MerkleLog, RecordReader],
  exports: [Recorder, MerkleLog, RecordReader],
})
export class RecordsModule {}
