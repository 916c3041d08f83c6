import { Module } from '@nestjs/common';
import { Recorder } from './recorder';

@Module({ providers: [Recorder], exports: [Recorder] })
export class RecordsModule {}
