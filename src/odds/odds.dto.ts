import { ApiSchema } from '@nestjs/swagger';
import { ACTIONS, type Action } from '../core/engine/events';
import type { Rules } from '../core/engine/rules';
import {
  linesOf,
  SIDE_BET_KINDS,
  type SideBetKind,
  type SideBetLine,
} from '../core/engine/side-bets/registry';
import type { Chart, ChartCell, ChartRow } from '../core/odds/chart';
import type { HandOdds } from '../core/odds/hand-odds';
import type { Hint } from '../core/odds/hint';
import { PLAYS, type Play, type PlayValues } from '../core/odds/plays';
import type { LineOdds, SideBetOdds } from '../core/odds/side-bet-odds';
import { ODDS_METHODS, type TableOdds } from '../core/odds/table-odds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { DECISION_ID } from '../rounds/event.schemas';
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

@ApiSchema({ name: 'LineOdds' })
class LineOddsDto implements LineOdds {
  @ResponseField(schema.choice(SIDE_BET_KINDS.flatMap(linesOf), 'perfect')) line!: SideBetLine;
  @ResponseField(schema.whole(25), 'So many to one.') pays!: number;
  @ResponseField(schema.number(1.607717), 'How often this is the best line.') chancePercent!: number;
  @ResponseField(schema.number(41.800643), "Its share of the side bet's return, with the stake.")
  returnPercent!: number;
}

@ApiSchema({ name: 'SideBetOdds' })
class SideBetOddsDto implements SideBetOdds {
  @ResponseField(schema.choice(SIDE_BET_KINDS)) kind!: SideBetKind;
  @ResponseField(schema.number(6.109325), 'What the house keeps of each such side bet. Below 0, it loses.')
  houseEdgePercent!: number;
  @ResponseField(schema.number(7.395498), 'How often any line pays.') winChancePercent!: number;
  @ResponseField(schema.number(3.89), 'Of one result, in stakes.') standardDeviation!: number;
  @ResponseField(schema.listOf(schema.object(LineOddsDto)), 'Best first.') lines!: LineOdds[];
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
  @ResponseField(
    schema.listOf(schema.object(SideBetOddsDto)),
    'Exact, from a fresh shoe. The edge above is without them.',
  )
  sideBets!: SideBetOdds[];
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

@ApiSchema({ name: 'EarlySurrenderValues' })
class EarlySurrenderValuesDto {
  @ResponseField(schema.number(-0.5)) surrender!: number;
  @ResponseField(schema.number(-0.515), 'The best play after the peek, with the loss to a natural.')
  decline!: number;
}

@ApiSchema({ name: 'EarlySurrenderOdds' })
class EarlySurrenderOddsDto {
  @ResponseField(schema.choice(['surrender', 'decline'])) action!: 'surrender' | 'decline';
  @ResponseField(schema.object(EarlySurrenderValuesDto)) expectedValues!: EarlySurrenderValuesDto;
}

@ApiSchema({ name: 'HandOdds' })
export class HandOddsDto implements HandOdds {
  @ResponseField(schema.choice(PLAYS, 'split'), 'The play with the highest value.') action!: Play;
  @ResponseField(schema.object(ExpectedValuesDto)) expectedValues!: PlayValues;
  @ResponseField(
    schema.optional(schema.object(EarlySurrenderOddsDto)),
    'The decision before the peek, where the rules offer this hand one.',
  )
  earlySurrender?: EarlySurrenderOddsDto;
}

@ApiSchema({
  name: 'HintValues',
  description:
    "Each legal action's average net result, in initial bets. Insurance is valued apart from the hand.",
})
class HintValuesDto {}

for (const action of ACTIONS)
  ResponseField(schema.optional(schema.number(-0.5)))(HintValuesDto.prototype, action);

@ApiSchema({ name: 'Hint' })
export class HintDto implements Hint {
  @ResponseField(DECISION_ID) decisionId!: string;
  @ResponseField(schema.choice(ACTIONS, 'hit'), 'The legal action with the highest value.') action!: Action;
  @ResponseField(schema.object(HintValuesDto)) expectedValues!: Hint['expectedValues'];
}

@ApiSchema({ name: 'GivenHint' })
export class GivenHintDto extends HintDto {
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.time(), 'When it was first given.') at!: string;
}

@ApiSchema({ name: 'GivenHintList' })
export class GivenHintListDto {
  @ResponseField(schema.listOf(schema.object(GivenHintDto))) data!: GivenHintDto[];
}
