import { Module } from '@nestjs/common';
import { Courier } from './courier';
import { Outbox } from './outbox';
import { StandardProtocol } from './standard-protocol';
import { TransactionsController } from './transactions.controller';
import { TransactionsService } from './transactions.service';
import { WalletClient } from './wallet-client';
import { WalletGauges } from './wallet-gauges';
import { WalletProtocol } from './wallet-protocol';
import { WalletSettingsController } from './wallet-settings.controller';
import { WalletSettingsService } from './wallet-settings.service';

@Module({
  controllers: [WalletSettingsController, TransactionsController],
  providers: [
    { provide: WalletProtocol, useClass: StandardProtocol },
    ...[WalletClient, Outbox, Courier, WalletGauges, WalletSettingsService, TransactionsService],
  ],
  exports: [WalletClient, Courier],
})
export class FundingModule {}
