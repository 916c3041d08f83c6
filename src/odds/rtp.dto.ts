import { ApiSchema } from '@nestjs/swagger';
import { CONFIDENCE_PERCENT } from '../core/odds/expected-return';
import { shape, Shown } from '../platform/openapi/shown';
import { TABLE_MODES, type TableMode } from '../tables/tables.entities';

const percent = (example: number) => shape.orNull(shape.number(example));

@ApiSchema({
  name: 'RtpInterval',
  description: 'Where chance alone puts the actual return of these bets, around the theoretical one.',
})
export class RtpIntervalDto {
  @Shown(shape.number(CONFIDENCE_PERCENT)) confidencePercent!: number;
  @Shown(shape.number(98.53)) lowPercent!: number;
  @Shown(shape.number(100.38)) highPercent!: number;
}

@ApiSchema({ name: 'RtpVersion', description: 'The settled rounds of one version of a table.' })
export class RtpVersionDto {
  @Shown(shape.whole(1)) version!: number;
  @Shown(shape.whole(100000)) rounds!: number;
  @Shown(shape.money(100000000)) wagered!: bigint;
  @Shown(shape.number(99.455435)) theoreticalRtpPercent!: number;
}

@ApiSchema({ name: 'TableRtp', description: 'The percentages are null for a table with no settled round.' })
export class TableRtpDto {
  @Shown(shape.id('tbl')) tableId!: string;
  @Shown(shape.text('Main floor')) name!: string;
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.whole(2)) currencyDecimals!: number;
  @Shown(shape.choice(TABLE_MODES), "A sandbox's stacked cards can give it any return.") mode!: TableMode;
  @Shown(shape.whole(100000), 'Settled rounds. The sums and percentages are theirs.') rounds!: number;
  @Shown(shape.money(100000000), 'The initial bets.') wagered!: bigint;
  @Shown(shape.money(111800000), 'The initial bets, doubles, splits and insurance.') staked!: bigint;
  @Shown(shape.money(111190000)) returned!: bigint;
  @Shown(shape.whole(2), 'Void rounds.') voids!: number;
  @Shown(shape.money(2000), 'What was staked in void rounds.') voidStaked!: bigint;
  @Shown(shape.money(2000), 'What void rounds returned. A hand that was settled before the void stays so.')
  voidReturned!: bigint;
  @Shown(percent(99.39), "100 plus the players' net result as a percentage of `wagered`.")
  actualRtpPercent!: number | null;
  @Shown(percent(99.455435), "With the best play under each round's own rules, weighted by its bets.")
  theoreticalRtpPercent!: number | null;
  @Shown(percent(0.359)) standardErrorPercent!: number | null;
  @Shown(shape.orNull(shape.object(RtpIntervalDto))) confidenceInterval!: RtpIntervalDto | null;
  @Shown(shape.flag(false), 'Whether the actual return is outside the interval.') flagged!: boolean;
  @Shown(shape.listOf(shape.object(RtpVersionDto)), 'Oldest first.') versions!: RtpVersionDto[];
}

@ApiSchema({ name: 'RtpReport' })
export class RtpReportDto {
  @Shown(shape.listOf(shape.object(TableRtpDto)), 'Tables, newest first.') data!: TableRtpDto[];
  @Shown({ ...shape.orNull(shape.text('')), example: null }, 'Null on the last page.') nextCursor!:
    string | null;
  @Shown(shape.text('The theoretical return assumes the best play.'), 'How to read the figures.')
  note!: string;
}
