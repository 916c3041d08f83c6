import { Module } from '@nestjs/common';
import { Appender } from './appender';
import { MerkleLog } from './merkle-log';
import { RecordReader } from './record-reader';
import { Recorder } from './recorder';
import { Rotations } from './rotations';

@Module({
  providers: [Recorder, Appender, MerkleLog, RecordReader, Rotations],
  exports: [Recorder, MerkleLog, RecordReader, Rotations],
})
export class RecordsModule {}
