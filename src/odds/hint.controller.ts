import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type TokenCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { HintsService } from './hints.service';
import { HintQuery } from './odds-input.dto';
import { GivenHintListDto, HintDto } from './odds.dto';

@ApiTags('Odds')
@Controller('v1')
export class HintController {
  constructor(private readonly hints: HintsService) {}

  @Operation({
    id: 'getHint',
    summary: 'Find the best answer to an open decision',
    description:
      'It goes by the deciding hand and the upcard, out of a full shoe, and by no other card. It is kept with the round. 403 if the operator has switched hints off.',
    roles: ['player'],
    ownTurns: true,
    answers: [{ status: 200, about: 'The best action, and the value of each legal one.', type: HintDto }],
    problems: ['decision_closed'],
  })
  @Get('rounds/:id/hint')
  hint(
    @Caller() call: Call<TokenCredential>,
    @Param('id') id: string,
    @Query() { decisionId }: HintQuery,
  ): Promise<HintDto> {
    return this.hints.give(call, id, decisionId);
  }

  @Operation({
    id: 'listGivenHints',
    summary: 'List the hints that were given in a finished round',
    roles: KEY_ROLES,
    answers: [
      { status: 200, about: 'One for each decision that had a hint, oldest first.', type: GivenHintListDto },
    ],
    problems: ['round_not_finished'],
  })
  @Get('rounds/:id/hints')
  async given(@Caller() call: Call, @Param('id') id: string): Promise<GivenHintListDto> {
    return { data: await this.hints.given(call.credential, id) };
  }
}
