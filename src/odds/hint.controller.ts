import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { Operation } from '../access/operation';
import { readRound } from '../core/formats/versions';
import { hintFor } from '../core/odds/hint';
import { Database } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { RoundReader } from '../rounds/round-reader';
import { showRound } from '../rounds/round-view';
import { checkHintsOn } from './hints-switch';
import { HintQuery } from './odds-input.dto';
import { HintDto } from './odds.dto';
import { OddsService } from './odds.service';

@ApiTags('Odds')
@Controller('v1')
export class HintController {
  constructor(
    private readonly odds: OddsService,
    private readonly reader: RoundReader,
    private readonly database: Database,
  ) {}

  @Operation({
    id: 'getHint',
    summary: 'Find the best answer to an open decision',
    description:
      'It goes by the deciding hand and the upcard, out of a full shoe, and by no other card. 403 if the operator has switched hints off.',
    roles: ['player'],
    ownTurns: true,
    answers: [{ status: 200, about: 'The best action, and the value of each legal one.', type: HintDto }],
    problems: ['decision_closed'],
  })
  @Get('rounds/:id/hint')
  async hint(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() { decisionId }: HintQuery,
  ): Promise<HintDto> {
    const logged = await this.database.turns.run(call, async () => {
      await this.database.read((connection) => checkHintsOn(connection, call.credential));
      return this.reader.one(this.database, call.credential, id);
    });
    const round = readRound(logged.log);
    const view = showRound(round, call.credential, logged);
    const decision = view.decisions.find((open) => open.actions && (decisionId ?? open.id) === open.id);
    if (!decision) {
      throw new Problem(
        'decision_closed',
        'You have no such decision open. Read the round for those that list actions.',
      );
    }
    return hintFor(view, decision, round.terms.rules, (question, rules) =>
      this.odds.ofHand(call, question, rules),
    );
  }
}
