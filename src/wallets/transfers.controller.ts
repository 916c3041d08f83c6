import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { NewTransferDto, TransferDto, TransferPage, TransferQuery } from './transfer.dto';
import { TransfersService } from './transfers.service';

@ApiTags('Wallets')
@Controller('v1')
export class TransfersController {
  constructor(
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
  create(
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
  async list(@Caller() call: Call, @Query() query: TransferQuery): Promise<Page<TransferDto>> {
    acceptPeriod(call.reply, query);
    return warned(
      call.reply,
      await this.transfers.list(call.operatorId, query, call.readWithPlus('reference')),
    );
  }
}
