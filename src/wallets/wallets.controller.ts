import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import { PageQuery, type Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { PlayerTotalsDto, PlayerTotalsPage } from './totals.dto';
import { NewTransferDto, TransferDto, TransferPage, TransferQuery } from './transfer.dto';
import { TransfersService } from './transfers.service';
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
  constructor(
    private readonly wallets: WalletsService,
    private readonly transfers: TransfersService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'createTransfer',
    summary: 'Deposit or withdraw',
    roles: ['admin', 'operator'],
    answers: [
      { status: 201, about: 'The transfer.', type: TransferDto },
      { status: 200, about: 'The same transfer was made before; nothing moved.', type: TransferDto },
    ],
    problems: [
      'insufficient_funds',
      'total_too_large',
      'already_exists',
      'player_blocked',
      'player_erased',
      'player_excluded',
      'limit_reached',
    ],
  })
  @Post('players/:id/transfers')
  transfer(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: NewTransferDto,
  ): Promise<TransferDto> {
    return this.idempotency.once(call, body, (tx) => this.transfers.create(tx, call.credential, id, body));
  }

  @Operation({
    id: 'listTransfers',
    summary: 'List transfers, or find one by its reference',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Transfers, newest first.', type: TransferPage }],
  })
  @Get('transfers')
  async listTransfers(@Caller() call: Call, @Query() query: TransferQuery): Promise<Page<TransferDto>> {
    acceptPeriod(call.reply, query);
    return warned(
      call.reply,
      await this.transfers.list(call.operatorId, query, call.readWithPlus('reference')),
    );
  }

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
