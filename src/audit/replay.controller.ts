import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { RoundDetailsDto } from './details.dto';
import { DetailsService } from './details.service';
import { ReceiptDto, ReplayDto, ReplayQuery } from './replay.dto';
import { ReplayService } from './replay.service';

@ApiTags('Audit')
@Controller('v1/rounds')
export class ReplayController {
  constructor(
    private readonly replays: ReplayService,
    private readonly details: DetailsService,
  ) {}

  @Operation({
    id: 'replayRound',
    summary: 'Play a finished round again, and check it',
    description:
      'The engine is given the logged rules, bets and actions. The `shuffle` check is `pending` until the shoe retires.',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The result of each check.', type: ReplayDto }],
    problems: ['round_not_finished'],
  })
  @Get(':id/replay')
  replay(@Caller() call: Call, @Param('id') id: string, @Query() query: ReplayQuery): Promise<ReplayDto> {
    return this.replays.replay(call.credential, id, query.steps);
  }

  @Operation({
    id: 'getReceipt',
    summary: "Get a finished round's receipt",
    description: '`pitboss verify` checks it offline. It names no player.',
    roles: ANY_ROLE,
    answers: [
      {
        status: 200,
        about: "The round's signed record, its shoe's, and the proof that it is in the log.",
        type: ReceiptDto,
      },
    ],
    problems: ['round_not_finished'],
  })
  @Get(':id/receipt')
  receipt(@Caller() call: Call, @Param('id') id: string): Promise<ReceiptDto> {
    return this.replays.receipt(call.credential, id);
  }

  @Operation({
    id: 'getRoundDetails',
    summary: 'Read the names and balances around a finished round',
    description: 'They are not signed, so no receipt holds them.',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Its table, and all who placed a bet.', type: RoundDetailsDto }],
    problems: ['round_not_finished'],
  })
  @Get(':id/details')
  readDetails(@Caller() call: Call, @Param('id') id: string): Promise<RoundDetailsDto> {
    return this.details.get(call.credential, id);
  }
}
