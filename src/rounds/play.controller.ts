import { Body, Controller, Delete, Param, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Call, Caller } from '../access/call';
import type { TokenCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { WALLET_PROBLEMS } from '../funding/wallet-client';
import { PlayService } from './play.service';
import { ActionRequestDto, BetRequestDto } from './round-input.dto';
import { RoundDto } from './round.dto';

/**
 * These routes send their own answers. Nest notes a request whose answer it sends in a WeakMap, which keeps all of that
 * request until the next full collection: at people's pace, most of the collector's work and its longest pauses.
 */
@ApiTags('Play')
@Controller('v1')
export class PlayController {
  constructor(private readonly play: PlayService) {}

  @Operation({
    id: 'placeBets',
    summary: 'Bet, opening a round or joining the open one',
    description:
      'A private table deals at once. A shared one deals when everybody is ready, or at `bettingDeadline`.',
    roles: ['player'],
    move: true,
    answers: [{ status: 201, about: 'The round.', type: RoundDto }],
    problems: [
      ...WALLET_PROBLEMS,
      'round_in_progress',
      'betting_closed',
      'box_taken',
      'box_full',
      'no_front_bet',
      'already_bet',
      'too_many_boxes',
      'too_many_bets',
      'total_too_large',
      'commitment_changed',
      'table_changed',
      'table_closed',
      'player_blocked',
      'player_excluded',
      'limit_reached',
      'reality_check_due',
      'too_soon',
      'session_ended',
      'bet_out_of_limits',
      'sandbox_only',
    ],
  })
  @Post('sessions/:id/rounds')
  async bet(
    @Caller() call: Call<TokenCredential>,
    @Param('id') id: string,
    @Body() body: BetRequestDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    reply.send(await this.play.bet(call, id, body));
  }

  @Operation({
    id: 'takeAction',
    summary: 'Answer a decision',
    description: 'A decision is answered once, so a double click cannot hit twice.',
    roles: ['player'],
    move: true,
    answers: [{ status: 201, about: 'The round.', type: RoundDto }],
    problems: [
      ...WALLET_PROBLEMS,
      'limit_reached',
      'illegal_action',
      'decision_closed',
      'session_ended',
      'bet_out_of_limits',
    ],
  })
  @Post('rounds/:id/actions')
  async act(
    @Caller() call: Call<TokenCredential>,
    @Param('id') id: string,
    @Body() body: ActionRequestDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    reply.send(await this.play.act(call, id, body));
  }

  @Operation({
    id: 'withdrawBets',
    summary: 'Take back your bets before the deal',
    description: 'Bets behind them are returned too. A round that is left with no bet is void.',
    roles: ['player'],
    move: true,
    answers: [{ status: 200, about: 'The round.', type: RoundDto }],
    problems: ['round_in_progress', 'betting_closed', 'round_finished', 'session_ended'],
  })
  @Delete('rounds/:id/bets')
  async withdraw(
    @Caller() call: Call<TokenCredential>,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    reply.send(await this.play.withdraw(call, id));
  }
}
