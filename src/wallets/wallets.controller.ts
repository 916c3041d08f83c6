import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { PageQuery, type Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { PlayerTotalsDto, PlayerTotalsPage } from './totals.dto';
import {
  LedgerEntryDto,
  LedgerEntryPage,
  LedgerQuery,
  MoneyQuery,
  WalletDto,
  WalletPage,
} from './wallet.dto';
import { WalletsService } from './wallets.service';

@ApiTags('Wallets')
@Controller('v1')
export class WalletsController {
  constructor(private readonly wallets: WalletsService) {}

  @Operation({
    id: 'listWallets',
    summary: "List a player's wallets",
    roles: ANY_ROLE,
    answers: [
      { status: 200, about: "One for each currency. A token reads only its player's.", type: WalletPage },
    ],
  })
  @Get('players/:id/wallets')
  listWallets(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<WalletDto>> {
    return this.wallets.list(call.credential, id, query);
  }

  @Operation({
    id: 'listLedgerEntries',
    summary: "List a player's ledger entries",
    roles: ANY_ROLE,
    answers: [
      {
        status: 200,
        about: 'Every movement of money, newest first. None is netted with another.',
        type: LedgerEntryPage,
      },
    ],
  })
  @Get('players/:id/ledger-entries')
  async listEntries(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: LedgerQuery,
  ): Promise<Page<LedgerEntryDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.wallets.entries(call.credential, id, query));
  }

  @Operation({
    id: 'listPlayerTotals',
    summary: "Add up a player's money for a period",
    description:
      "Money counts by when it moved. Play from the operator's wallet counts too, also where a credit is still on its way.",
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'A row for each currency that moved.', type: PlayerTotalsPage }],
  })
  @Get('players/:id/totals')
  async listTotals(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: MoneyQuery,
  ): Promise<Page<PlayerTotalsDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.wallets.totals(call.credential, id, query));
  }
}
