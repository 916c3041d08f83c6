import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import { PageQuery, type Page } from '../platform/paging';
import { ExclusionDto, ExclusionPage, NewExclusionDto } from './exclusion.dto';
import { ExclusionsService } from './exclusions.service';
import { LimitChangeDto, LimitDto, LimitPage, NewLimitDto } from './limit.dto';
import { LimitsService } from './limits.service';

@ApiTags('Players')
@Controller('v1/players')
export class ProtectionController {
  constructor(
    private readonly limits: LimitsService,
    private readonly exclusions: ExclusionsService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'setLimit',
    summary: 'Set, change or lift a limit on losses, stakes or deposits',
    description:
      "A token sets the player's own limit, and a key the operator's. Both hold. A player's loosening waits 24 hours, and holds once they post it again after its `effectiveAt`.",
    roles: ['admin', 'operator', 'player'],
    answers: [{ status: 201, about: 'The change, in force or waiting.', type: LimitChangeDto }],
    problems: ['player_erased'],
  })
  @Post(':id/limits')
  setLimit(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() body: NewLimitDto,
  ): Promise<LimitChangeDto> {
    return this.idempotency.once(call, body, (tx) => this.limits.set(tx, call.credential, id, body));
  }

  @Operation({
    id: 'listLimits',
    summary: "List a player's limits, and what is left of each",
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The limits in force.', type: LimitPage }],
  })
  @Get(':id/limits')
  listLimits(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<LimitDto>> {
    return this.limits.list(call.credential, id, query);
  }

  @Operation({
    id: 'excludePlayer',
    summary: 'Exclude a player, for a time or for ever',
    description: 'Nobody can shorten it. An open round is played out, and withdrawals work.',
    roles: ['admin', 'operator', 'player'],
    answers: [
      {
        status: 201,
        about: 'The exclusion in force: an earlier one, if that lasts as long.',
        type: ExclusionDto,
      },
    ],
    problems: ['player_erased'],
  })
  @Post(':id/exclusions')
  exclude(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() body: NewExclusionDto,
  ): Promise<ExclusionDto> {
    return this.idempotency.once(call, body, (tx) => this.exclusions.exclude(tx, call.credential, id, body));
  }

  @Operation({
    id: 'listExclusions',
    summary: "List a player's exclusions, past ones too",
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Exclusions, newest first.', type: ExclusionPage }],
  })
  @Get(':id/exclusions')
  listExclusions(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<ExclusionDto>> {
    return this.exclusions.list(call.credential, id, query);
  }
}
