import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { Operation } from '../access/operation';
import type { ReportPage } from '../operators/report-page';
import { Idempotency } from '../platform/idempotency/idempotency';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { OperationalEventDto, OperationalEventPage, OperationalEventQuery } from './event.dto';
import { EventsService } from './events.service';
import { LargeWins } from './large-wins';
import { LargeWinsDto } from './large-wins.dto';

@ApiTags('Monitoring')
@Controller('v1')
export class EventsController {
  constructor(
    private readonly events: EventsService,
    private readonly largeWins: LargeWins,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'listOperationalEvents',
    summary: 'List failed sign-ins, outages, large wins and checks of the program',
    description: 'They are not signed, and are kept for 400 days.',
    roles: ['admin', 'auditor'],
    answers: [{ status: 200, about: 'Events, newest first.', type: OperationalEventPage }],
  })
  @Get('operational-events')
  async list(
    @Caller() call: Call,
    @Query() query: OperationalEventQuery,
  ): Promise<ReportPage<OperationalEventDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.events.list(call.operatorId, query));
  }

  @Operation({
    id: 'getLargeWins',
    summary: 'Read what counts as a large win',
    roles: ['admin', 'auditor'],
    answers: [{ status: 200, about: 'The thresholds. There are none at first.', type: LargeWinsDto }],
  })
  @Get('operator/large-wins')
  getLargeWins(@Caller() call: Call): Promise<LargeWinsDto> {
    return this.largeWins.get(call.operatorId);
  }

  @Operation({
    id: 'setLargeWins',
    summary: 'Say what counts as a large win',
    description: 'It holds for the rounds that end from now on.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The thresholds.', type: LargeWinsDto }],
  })
  @Put('operator/large-wins')
  async setLargeWins(@Caller() call: Call, @Body() body: LargeWinsDto): Promise<LargeWinsDto> {
    await this.largeWins.catchUp(call.operatorId);
    return this.idempotency.once(call, body, (tx) => this.largeWins.set(tx, call.operatorId, body));
  }
}
