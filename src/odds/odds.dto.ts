import { ApiSchema } from '@nestjs/swagger';
import type { Rules } from '../core/engine/rules';
import type { Chart, ChartCell, ChartRow } from '../core/odds/chart';
import type { HandOdds } from '../core/odds/hand-odds';
import { PLAYS, type Play, type PlayValues } from '../core/odds/plays';
import { ODDS_METHODS, type TableOdds } from '../core/odds/table-odds';
import { shape, Shown } from '../platform/openapi/shown';
import { RulesDto } from '../tables/rules.dto';

@ApiSchema({ name: 'StrategyCell' })
class StrategyCellDto implements ChartCell {
  @Shown(shape.choice(PLAYS, 'double')) action!: Play;
  @Shown(shape.choice(['stand', 'hit'], 'hit'), 'The play where `action` is not allowed, as on three cards.')
  otherwise!: Play;
}

@ApiSchema({ name: 'StrategyRow' })
class StrategyRowDto implements ChartRow {
  @Shown(shape.text('A,7'), 'A hard total, like `16`, or two ranks. `T` is any ten-value.') hand!: string;
  @Shown(shape.listOf(shape.object(StrategyCellDto)), 'One for each of `upcards`, in that order.')
  plays!: ChartCell[];
}

@ApiSchema({ name: 'StrategyException' })
class StrategyExceptionDto {
  @Shown(shape.text('T,2')) hand!: string;
  @Shown(shape.text('4')) upcard!: string;
  @Shown(shape.choice(PLAYS, 'hit')) action!: Play;
}

const rows = shape.listOf(shape.object(StrategyRowDto));

@ApiSchema({ name: 'Strategy', description: 'The best play of the first two cards.' })
class StrategyDto implements Chart {
  @Shown(shape.listOf(shape.text('2')), 'The columns: `2` to `9`, `T`, `A`.') upcards!: string[];
  @Shown(rows, 'Totals 5 to 19 that are neither soft nor a pair.') hard!: ChartRow[];
  @Shown(rows, '`A,2` to `A,9`.') soft!: ChartRow[];
  @Shown(rows, '`2,2` to `T,T`, and `A,A`.') pairs!: ChartRow[];
  @Shown(
    shape.listOf(shape.object(StrategyExceptionDto)),
    "Hands whose best play is not that of their total's row.",
  )
  exceptions!: Chart['exceptions'];
}

@ApiSchema({ name: 'Odds' })
export class OddsDto implements TableOdds {
  @Shown(shape.number(0.544565), 'What the house keeps of each initial bet. Below 0, it loses.')
  houseEdgePercent!: number;
  @Shown(shape.number(99.455435), '100 less the house edge.') rtpPercent!: number;
  @Shown(shape.choice(ODDS_METHODS), '`combinatorial`: every deal is weighed, and nothing is sampled.')
  method!: TableOdds['method'];
  @Shown(shape.text('Per initial bet, with the best play and no counting.')) assumptions!: string;
  @Shown(shape.object(RulesDto), 'The rules that were analysed.') rules!: Rules;
  @Shown(shape.object(StrategyDto)) strategy!: Chart;
}

@ApiSchema({
  name: 'ExpectedValues',
  description: "Each legal play's average net result, in units of the hand's bet.",
})
class ExpectedValuesDto implements PlayValues {
  @Shown(shape.number(-0.536853)) stand!: number;
  @Shown(shape.optional(shape.number(-0.535361))) hit?: number;
  @Shown(shape.optional(shape.number(-1.070722))) double?: number;
  @Shown(shape.optional(shape.number(-0.474894))) split?: number;
  @Shown(shape.optional(shape.number(-0.5))) surrender?: number;
}

@ApiSchema({ name: 'HandOdds' })
export class HandOddsDto implements HandOdds {
  @Shown(shape.choice(PLAYS, 'split'), 'The play with the highest value.') action!: Play;
  @Shown(shape.object(ExpectedValuesDto)) expectedValues!: PlayValues;
}
