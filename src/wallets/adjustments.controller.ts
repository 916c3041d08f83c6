import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { AdjustmentDto, AdjustmentPage, AdjustmentQuery, NewAdjustmentDto } from './adjustment.dto';
import { AdjustmentsService } from './adjustments.service';

@ApiTags('Wallets')
@Controller('v1')
export class AdjustmentsController {
  constructor(
    private readonly adjustments: AdjustmentsService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'createAdjustment',
    summary: "Correct a player's balance, up or down",
    description:
      "It is signed, and counts neither as a deposit nor as play. It changes the Pitboss wallet only: the operator's own wallet is never called.",
    roles: ['admin'],
    answers: [
      { status: 201, about: 'The adjustment.', type: AdjustmentDto },
      { status: 200, about: 'The same adjustment was made before; nothing moved.', type: AdjustmentDto },
    ],
    problems: ['insufficient_funds', 'total_too_large', 'already_exists', 'player_erased', 'operator_funded'],
  })
  @Post('players/:id/adjustments')
  async create(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: NewAdjustmentDto,
  ): Promise<AdjustmentDto> {
    return warned(
      call.reply,
      await this.idempotency.once(call, body, (tx) => this.adjustments.create(tx, call.credential, id, body)),
    );
  }

  @Operation({
    id: 'listAdjustments',
    summary: 'List adjustments, or find one by its reference',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Adjustments, newest first.', type: AdjustmentPage }],
  })
  @Get('adjustments')
  async list(@Caller() call: Call, @Query() query: AdjustmentQuery): Promise<Page<AdjustmentDto>> {
    acceptPeriod(call.reply, query);
    return warned(
      call.reply,
      await this.adjustments.list(call.operatorId, query, call.readWithPlus('reference')),
    );
  }
}
