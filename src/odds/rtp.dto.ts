import { ApiSchema } from '@nestjs/swagger';
import type { VoidCause } from '../core/engine/events';
import { SIDE_BET_KINDS, type SideBetKind } from '../core/engine/side-bets/registry';
import { CONFIDENCE_PERCENT } from '../core/odds/expected-return';
import { HeadingDto } from '../operators/report-heading';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { WarningsField, type RequestWarning } from '../platform/warnings';
import { TABLE_MODES, type TableMode } from '../tables/tables.entities';

const percent = (example: number) => schema.orNull(schema.number(example));

@ApiSchema({
  name: 'RtpInterval',
  description: 'Where chance alone puts the actual return of these bets, around the theoretical one.',
})
export class RtpIntervalDto {
  @ResponseField(schema.number(CONFIDENCE_PERCENT)) confidencePercent!: number;
  @ResponseField(schema.number(98.53)) lowPercent!: number;
  @ResponseField(schema.number(100.38)) highPercent!: number;
  @ResponseField(
    schema.flag(false),
    'The interval reaches below 0, from few rounds or one outsize bet. It is then too rough to show or to judge a table by.',
  )
  tooLittlePlay!: boolean;
}

@ApiSchema({ name: 'RtpVersion', description: 'The settled rounds of one version of a table.' })
export class RtpVersionDto {
  @ResponseField(schema.whole(1)) version!: number;
  @ResponseField(schema.whole(100000)) rounds!: number;
  @ResponseField(schema.money(100000000)) wagered!: bigint;
  @ResponseField(schema.number(99.455435)) theoreticalRtpPercent!: number;
}

@ApiSchema({
  name: 'VoidsByCause',
  description: 'Void rounds, by the `cause` of their `round_voided` event.',
})
class VoidsByCauseDto implements Record<VoidCause, number> {
  @ResponseField(schema.whole(1), 'Voided by an admin.') admin!: number;
  @ResponseField(schema.whole(1), 'All bets were taken back before the deal.') no_bets!: number;
  @ResponseField(schema.whole(0), 'Voided by `pitboss recover`.') recovered!: number;
}

export class RtpComparisonDto {
  @ResponseField(percent(99.39), "100 plus the players' net result as a percentage of `wagered`.")
  actualRtpPercent!: number | null;
  @ResponseField(percent(99.455435), "With the best play under each round's own rules, weighted by its bets.")
  theoreticalRtpPercent!: number | null;
  @ResponseField(percent(0.359)) standardErrorPercent!: number | null;
  @ResponseField(schema.orNull(schema.object(RtpIntervalDto))) confidenceInterval!: RtpIntervalDto | null;
  @ResponseField(schema.flag(false), 'Whether the actual return is outside the interval.') flagged!: boolean;
}

@ApiSchema({
  name: 'SideBetRtp',
  description: 'One kind of side bet at a table, against its own pay tables.',
})
export class SideBetRtpDto extends RtpComparisonDto {
  @ResponseField(schema.choice(SIDE_BET_KINDS)) kind!: SideBetKind;
  @ResponseField(schema.whole(20000), 'Settled rounds that had it. The sums and percentages are theirs.')
  rounds!: number;
  @ResponseField(schema.whole(24000)) bets!: number;
  @ResponseField(schema.money(2400000), 'The same as `staked`: nothing is added to a side bet.')
  wagered!: bigint;
  @ResponseField(schema.money(2400000)) staked!: bigint;
  @ResponseField(schema.money(2385360)) returned!: bigint;
  @ResponseField(schema.money(100), 'What was staked on it in void rounds.') voidStaked!: bigint;
  @ResponseField(schema.money(100), 'What it returned in void rounds.') voidReturned!: bigint;
  @ResponseField(schema.listOf(schema.object(RtpVersionDto)), 'Oldest first.') versions!: RtpVersionDto[];
}

@ApiSchema({
  name: 'TableRtp',
  description:
    'The main game, with the side bets apart. The percentages are null for a table with no settled round.',
})
export class TableRtpDto extends RtpComparisonDto {
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.text('Main floor')) name!: string;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(schema.choice(TABLE_MODES), "A sandbox's stacked cards can give it any return.")
  mode!: TableMode;
  @ResponseField(schema.whole(100000), 'Settled rounds. The sums and percentages are theirs.')
  rounds!: number;
  @ResponseField(schema.money(100000000), 'The initial bets.') wagered!: bigint;
  @ResponseField(
    schema.money(111800000),
    'The initial bets, doubles, splits and insurance of settled rounds. Bets that were taken back do not count.',
  )
  staked!: bigint;
  @ResponseField(schema.money(111190000)) returned!: bigint;
  @ResponseField(schema.whole(2), 'Void rounds, of every cause.') voids!: number;
  @ResponseField(schema.object(VoidsByCauseDto)) voidsByCause!: VoidsByCauseDto;
  @ResponseField(schema.money(2000), 'What was staked in void rounds.') voidStaked!: bigint;
  @ResponseField(
    schema.money(2000),
    'What void rounds returned. A hand that was settled before the void stays so.',
  )
  voidReturned!: bigint;
  @ResponseField(schema.listOf(schema.object(RtpVersionDto)), 'Oldest first.') versions!: RtpVersionDto[];
  @ResponseField(
    schema.listOf(schema.object(SideBetRtpDto)),
    'Each kind that was played. No figure above includes them.',
  )
  sideBets!: SideBetRtpDto[];
}

@ApiSchema({ name: 'RtpReport' })
export class RtpReportDto extends HeadingDto {
  @ResponseField(schema.listOf(schema.object(TableRtpDto)), 'Tables, newest first.') data!: TableRtpDto[];
  @ResponseField(schema.usuallyNull(schema.text('')), 'Null on the last page.') nextCursor!: string | null;
  @ResponseField(schema.text('The theoretical return assumes the best play.'), 'How to read the figures.')
  note!: string;
  @WarningsField() warnings?: RequestWarning[];
}
