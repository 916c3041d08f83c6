import { ApiSchema } from '@nestjs/swagger';
import type { Rules } from '../core/engine/rules';
import type { Chart, ChartCell, ChartRow } from '../core/odds/chart';
import type { HandOdds } from '../core/odds/hand-odds';
import { PLAYS, type Play, type PlayValues } from '../core/odds/plays';
import { ODDS_METHODS, type TableOdds } from '../core/odds/table-odds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { RulesDto } from '../tables/rules.dto';

@ApiSchema({ name: 'StrategyCell' })
class StrategyCellDto implements ChartCell {
  @ResponseField(schema.choice(PLAYS, 'double')) action!: Play;
  @ResponseField(
    schema.choice(['stand', 'hit', 'double', 'split'], 'hit'),
    'The play where `action` is not allowed, as on three cards or after a split. Only a pair falls back on `double` or `split`.',
  )
  otherwise!: Play;
}

@ApiSchema({ name: 'StrategyRow' })
class StrategyRowDto implements ChartRow {
  @ResponseField(schema.text('A,7'), 'A hard total, like `16`, or two ranks. `T` is any ten-value.')
  hand!: string;
  @ResponseField(schema.listOf(schema.object(StrategyCellDto)), 'One for each of `upcards`, in that order.')
  plays!: ChartCell[];
}

@ApiSchema({ name: 'StrategyException' })
class StrategyExceptionDto {
  @ResponseField(schema.text('T,2')) hand!: string;
  @ResponseField(schema.text('4')) upcard!: string;
  @ResponseField(schema.choice(PLAYS, 'hit')) action!: Play;
}

const rows = schema.listOf(schema.object(StrategyRowDto));

@ApiSchema({ name: 'Strategy', description: 'The best play of the first two cards.' })
class StrategyDto implements Chart {
  @ResponseField(schema.listOf(schema.text('2')), 'The columns: `2` to `9`, `T`, `A`.') upcards!: string[];
  @ResponseField(rows, 'Totals 5 to 19 that are neither soft nor a pair.') hard!: ChartRow[];
  @ResponseField(rows, '`A,2` to `A,9`.') soft!: ChartRow[];
  @ResponseField(rows, '`2,2` to `T,T`, and `A,A`.') pairs!: ChartRow[];
  @ResponseField(
    schema.listOf(schema.object(StrategyExceptionDto)),
    "Hands whose best play is not that of their total's row.",
  )
  exceptions!: Chart['exceptions'];
}

@ApiSchema({ name: 'Odds' })
export class OddsDto implements TableOdds {
  @ResponseField(schema.number(0.544565), 'What the house keeps of each initial bet. Below 0, it loses.')
  houseEdgePercent!: number;
  @ResponseField(schema.number(99.455435), '100 less the house edge.') rtpPercent!: number;
  @ResponseField(
    schema.choice(ODDS_METHODS),
    '`combinatorial`: every deal is weighed, and nothing is sampled.',
  )
  method!: TableOdds['method'];
  @ResponseField(schema.text('Per initial bet, with the best play and no counting.')) assumptions!: string;
  @ResponseField(schema.object(RulesDto), 'The rules that were analysed.') rules!: Rules;
  @ResponseField(schema.object(StrategyDto)) strategy!: Chart;
}

@ApiSchema({
  name: 'ExpectedValues',
  description: "Each legal play's average net result, in units of the hand's bet.",
})
class ExpectedValuesDto implements PlayValues {
  @ResponseField(schema.number(-0.536853)) stand!: number;
  @ResponseField(schema.optional(schema.number(-0.535361))) hit?: number;
  @ResponseField(schema.optional(schema.number(-1.070722))) double?: number;
  @ResponseField(schema.optional(schema.number(-0.474894))) split?: number;
  @ResponseField(schema.optional(schema.number(-0.5))) surrender?: number;
}

@ApiSchema({ name: 'HandOdds' })
export class HandOddsDto implements HandOdds {
  @ResponseField(schema.choice(PLAYS, 'split'), 'The play with the highest value.') action!: Play;
  @ResponseField(schema.object(ExpectedValuesDto)) expectedValues!: PlayValues;
}
