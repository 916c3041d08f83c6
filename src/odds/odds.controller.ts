import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { rulesOf } from '../core/engine/presets';
import { rankNumber } from '../core/odds/hand-odds';
import { payTableFaults, payTablesOf, type PayTable } from '../core/odds/side-bet-odds';
import { Database } from '../platform/database/database';
import { Idempotency } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import { checkRules } from '../tables/rules.dto';
import { TablesService } from '../tables/tables.service';
import { checkHintsOn } from './hints-switch';
import { HandQuestionDto, OddsQuestionDto, type RulesQuestionDto } from './odds-input.dto';
import { HandOddsDto, OddsDto } from './odds.dto';
import { OddsService } from './odds.service';

const rulesIn = ({ preset, rules }: RulesQuestionDto) => checkRules(rulesOf(preset, rules));

function payTablesIn({ sideBets = [] }: OddsQuestionDto): PayTable[] {
  const payTables = payTablesOf(sideBets);
  const errors = payTableFaults(payTables).map(({ pointer, detail }) => ({
    pointer: `/sideBets${pointer}`,
    detail,
  }));
  if (errors.length > 0) throw Problem.invalidFields(errors);
  return payTables;
}

@ApiTags('Odds')
@Controller('v1')
export class OddsController {
  constructor(
    private readonly odds: OddsService,
    private readonly tables: TablesService,
    private readonly database: Database,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'analyseRules',
    summary: 'Work out the house edge of a set of rules, and of side bets',
    description: 'Rules that the server has not met before take about a second.',
    roles: ANY_ROLE,
    ownTurns: true,
    answers: [{ status: 200, about: 'The exact edge, and the strategy that it assumes.', type: OddsDto }],
  })
  @Post('odds')
  ofRules(@Caller() call: Call, @Body() body: OddsQuestionDto): Promise<OddsDto> {
    return this.repeatable(call, body, () => this.odds.ofRules(call, rulesIn(body), payTablesIn(body)));
  }

  @Operation({
    id: 'getTableOdds',
    summary: "Read a table's house edge",
    roles: ANY_ROLE,
    ownTurns: true,
    answers: [
      {
        status: 200,
        about: "The odds of its present rules and side bets. A token reads only its own table's.",
        type: OddsDto,
      },
    ],
  })
  @Get('tables/:id/odds')
  async ofTable(@Caller() call: Call, @Param('id') id: string): Promise<OddsDto> {
    const table = await this.database.turns.run(call, () =>
      this.database.read((connection) => this.tables.find(connection, call.credential, id)),
    );
    return this.odds.ofRules(call, table.rules, table.sideBets);
  }

  @Operation({
    id: 'analyseHand',
    summary: 'Find the best play of a hand',
    description:
      'From a shoe that lacks only the cards named. Where the dealer peeks, the values are those after a peek that found no natural.',
    roles: ANY_ROLE,
    ownTurns: true,
    answers: [{ status: 200, about: 'The best play, and the value of each legal one.', type: HandOddsDto }],
  })
  @Post('odds/hand')
  async ofHand(@Caller() call: Call, @Body() body: HandQuestionDto): Promise<HandOddsDto> {
    await this.database.turns.run(call, () =>
      this.database.read((connection) => checkHintsOn(connection, call.credential)),
    );
    const { cards, upcard, hands, afterSplit = (hands ?? 1) > 1 } = body;
    const question = { cards: cards.map(rankNumber), upcard: rankNumber(upcard), afterSplit, hands };
    return this.repeatable(call, body, () => this.odds.ofHand(call, question, rulesIn(body)));
  }

  /** Honours an Idempotency-Key as every POST does, but holds no connection while the answer is worked out. */
  private async repeatable<Answer>(call: Call, body: object, work: () => Promise<Answer>): Promise<Answer> {
    const keyed = call.claim(body) !== null;
    const answer = await work();
    if (!keyed) return answer;
    return this.database.turns.run(call, () =>
      this.idempotency.once(call, body, () => Promise.resolve(answer)),
    );
  }
}
