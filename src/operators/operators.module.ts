import { Module } from '@nestjs/common';
import { OperatorSettingsService } from './operator-settings.service';
import { OperatorController } from './operator.controller';

@Module({ controllers: [OperatorController], providers: [OperatorSettingsService] })
export class OperatorsModule {}
