import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { Operation } from '../access/operation';
import { warned } from '../platform/warnings';
import { BetsByCountDto, BetsByCountQuery } from './bets-by-count.dto';
import { PlayersReportDto, PlayersReportQuery } from './players-report.dto';
import { SurveillanceService } from './surveillance.service';

@ApiTags('Audit')
@Controller('v1')
export class SurveillanceController {
  constructor(private readonly surveillance: SurveillanceService) {}

  @Operation({
    id: 'getPlayersReport',
    summary: 'See how each player plays, and who may be a counter or a bot',
    description:
      'Rounds count by when they finished. A flag changes nothing for the player, who is not told.',
    roles: ['admin', 'auditor'],
    ownTurns: true,
    answers: [{ status: 200, about: 'A row for each player and currency.', type: PlayersReportDto }],
    problems: ['not_found'],
  })
  @Get('reports/players')
  async players(@Caller() call: Call, @Query() query: PlayersReportQuery): Promise<PlayersReportDto> {
    return warned(call.reply, await this.surveillance.players(call, query));
  }

  @Operation({
    id: 'getBetsByCount',
    summary: "Plot a player's bets against the true count",
    description: 'It has their latest rounds from shoes that were dealt on, and have since retired.',
    roles: ['admin', 'auditor'],
    ownTurns: true,
    answers: [{ status: 200, about: 'Each round, and the rounds by their count.', type: BetsByCountDto }],
  })
  @Get('players/:id/bets-by-count')
  async betsByCount(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: BetsByCountQuery,
  ): Promise<BetsByCountDto> {
    return warned(call.reply, await this.surveillance.betsByCount(call, id, query));
  }
}
