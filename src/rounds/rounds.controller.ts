import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { RoundQuery, VoidRequestDto } from './round-input.dto';
import { ActionListDto, EventListDto, RoundDto, RoundPage } from './round.dto';
import { RoundsService } from './rounds.service';
import { ShoeDto } from './shoe.dto';
import { ShoesService } from './shoes.service';

@ApiTags('Rounds')
@Controller('v1')
export class RoundsController {
  constructor(
    private readonly rounds: RoundsService,
    private readonly shoes: ShoesService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'listRounds',
    summary: 'List rounds',
    roles: ANY_ROLE,
    answers: [
      {
        status: 200,
        about: 'Rounds, newest first. A token gets those that its player bet in.',
        type: RoundPage,
      },
    ],
  })
  @Get('rounds')
  async list(@Caller() call: Call, @Query() query: RoundQuery): Promise<Page<RoundDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.rounds.list(call.credential, query));
  }

  @Operation({
    id: 'getRound',
    summary: 'Read a round',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The round, as the caller may see it.', type: RoundDto }],
  })
  @Get('rounds/:id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<RoundDto> {
    return this.rounds.get(call.credential, id);
  }

  @Operation({
    id: 'listRoundEvents',
    summary: "Read a round's log",
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'All its events, oldest first.', type: EventListDto }],
  })
  @Get('rounds/:id/events')
  async events(@Caller() call: Call, @Param('id') id: string): Promise<EventListDto> {
    return { data: await this.rounds.events(call.credential, id) };
  }

  @Operation({
    id: 'listRoundActions',
    summary: "Read a round's actions",
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Its `action_taken` events, oldest first.', type: ActionListDto }],
  })
  @Get('rounds/:id/actions')
  async actions(@Caller() call: Call, @Param('id') id: string): Promise<ActionListDto> {
    return {
      data: (await this.rounds.events(call.credential, id)).filter((event) => event.type === 'action_taken'),
    };
  }

  @Operation({
    id: 'voidRound',
    summary: 'End an unfinished round, and return its open stakes',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The void round.', type: RoundDto }],
    problems: ['round_finished'],
  })
  @Post('rounds/:id/void')
  void(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: VoidRequestDto,
  ): Promise<RoundDto> {
    return this.idempotency.once(call, body, (tx) => this.rounds.void(tx, call.credential, id, body.reason));
  }

  @Operation({
    id: 'getShoe',
    summary: 'Read a shoe',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Its commitment, and once it is retired its seed.', type: ShoeDto }],
  })
  @Get('shoes/:id')
  shoe(@Caller() call: Call, @Param('id') id: string): Promise<ShoeDto> {
    return this.shoes.get(call.credential, id);
  }
}
