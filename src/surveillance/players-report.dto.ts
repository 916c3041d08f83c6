import { ApiSchema } from '@nestjs/swagger';
import { FLAGS, THRESHOLDS, type Figures, type Flag } from '../core/surveillance/figures';
import { QUICK_MS, STEADY_MS } from '../core/surveillance/observation';
import { Field } from '../platform/input/field';
import { choice, flag, id } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageQuery } from '../platform/paging';
import type { Total } from '../platform/totals';
import { FromField, ToField, type Bound } from '../rollups/bounds';
import { StandingDto } from './standing.dto';

export class PlayersReportQuery extends PageQuery {
  @FromField() from?: Bound;
  @ToField() to?: Bound;

  @Field(id(), { about: 'Only rounds at this table.', optional: true })
  tableId?: string;

  @Field(id(), { about: 'Only this player.', optional: true })
  playerId?: string;

  @Field(flag(), { about: 'Only rows with a flag, or only those with none.', optional: true })
  flagged?: boolean;

  @Field(choice(FLAGS), { about: 'Only rows with this flag.', optional: true })
  flag?: Flag;
}

const figure = (example: number) => schema.orNull(schema.number(example));

@ApiSchema({ name: 'PlayerFigures', description: "One player's finished rounds in one currency." })
export class PlayerFiguresDto implements Figures {
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.text('user-1042')) externalId!: string;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(schema.whole(500), 'Rounds in which they had a bet, void ones too.') rounds!: number;
  @ResponseField(schema.whole(0), 'Rounds from a shoe that were dealt while they were seated with no bet.')
  roundsSatOut!: number;
  @ResponseField(schema.money(452000), 'With side bets. Bets that were taken back do not count.')
  staked!: Total;
  @ResponseField(schema.money(6500), 'What they won, or below 0 lost. No flag goes by it.') net!: Total;
  @ResponseField(schema.whole(610), 'Decisions that they answered.') decisions!: number;
  @ResponseField(schema.whole(1), 'Decisions that the table answered for them. These cost nothing here.')
  timeOuts!: number;
  @ResponseField(schema.whole(3), 'Answers that were worth less than the hint.') mistakes!: number;
  @ResponseField(
    schema.number(0.0712),
    'What those cost on average, as a percentage of their initial bets. It comes on top of the house edge.',
  )
  mistakeCostPercent!: number;
  @ResponseField(schema.whole(500), 'Rounds, played or sat out, from a shoe that is dealt on.')
  countedRounds!: number;
  @ResponseField(
    figure(0.781),
    `How their bets follow the true count, from -1 to 1. Null if the bets never changed, or there was no count. \`counter\` needs ${THRESHOLDS.leastCountCorrelation} or more.`,
  )
  countCorrelation!: number | null;
  @ResponseField(
    figure(0.00000012),
    `At most this share of players who ignore the cards ever look so much like a counter. \`counter\` needs ${THRESHOLDS.mostCountPValue} or less.`,
  )
  countPValue!: number | null;
  @ResponseField(
    schema.whole(560),
    `Answers for a hand that had just got a card. \`bot\` needs ${THRESHOLDS.leastTimedAnswers}, a \`mistakeCostPercent\` of at most ${THRESHOLDS.mostMistakeCostPercent}, and ${THRESHOLDS.leastAnswersPercent}% of them quick or steady.`,
  )
  timedAnswers!: number;
  @ResponseField(figure(1.2), `Of those, the ones that took under ${QUICK_MS} ms.`)
  quickAnswersPercent!: number | null;
  @ResponseField(figure(4.5), `The ones that took as long as the one before, to within ${STEADY_MS} ms.`)
  steadyAnswersPercent!: number | null;
  @ResponseField(schema.listOf(schema.choice(FLAGS))) flags!: Flag[];
}

@ApiSchema({ name: 'PlayersReport' })
export class PlayersReportDto extends StandingDto {
  @ResponseField(schema.listOf(schema.object(PlayerFiguresDto)), 'Newest player first.')
  data!: PlayerFiguresDto[];
  @ResponseField(schema.usuallyNull(schema.text('')), 'Null on the last page.')
  nextCursor!: string | null;
}
