import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import type { KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { RtpQuery } from './odds-input.dto';
import { RtpReportDto } from './rtp.dto';
import { RtpService } from './rtp.service';

@ApiTags('Odds')
@Controller('v1/reports')
export class RtpController {
  constructor(private readonly rtp: RtpService) {}

  @Operation({
    id: 'getRtpReport',
    summary: "Compare each table's actual return with its theoretical one",
    description: 'Rounds count by when they finished. The theoretical return assumes the best play.',
    roles: ['admin', 'auditor'],
    ownTurns: true,
    answers: [
      { status: 200, about: 'A page of tables. Sums are exact, even past 2^53.', type: RtpReportDto },
    ],
    problems: ['not_found'],
  })
  @Get('rtp')
  async report(@Caller() call: Call<KeyCredential>, @Query() query: RtpQuery): Promise<RtpReportDto> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.rtp.report(call, query));
  }
}
