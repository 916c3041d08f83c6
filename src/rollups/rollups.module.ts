import { Module } from '@nestjs/common';
import { Roller } from './roller';
import { TotalsReader } from './totals-reader';

@Module({ providers: [Roller, TotalsReader], exports: [TotalsReader] })
export class RollupsModule {}
