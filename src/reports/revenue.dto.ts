import { ApiSchema } from '@nestjs/swagger';
import { HeadingDto } from '../operators/report-heading';
import { Field } from '../platform/input/field';
import { choice, commaListOf, id, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { CursorField } from '../platform/paging';
import { WarningsField, type RequestWarning } from '../platform/warnings';
import { FromField, ToField, type Bound } from '../rollups/bounds';

export const GROUPS = ['day', 'table', 'player'] as const;
export type Group = (typeof GROUPS)[number];

const MOST_ROWS = 10_000;

export class RevenueQuery {
  @FromField() from?: Bound;
  @ToField() to?: Bound;

  @Field(commaListOf(choice(GROUPS), 10), {
    about: 'A row for each of these, and for each currency. Commas between them will do.',
    optional: true,
  })
  groupBy?: Group[];

  @Field(id(), { about: 'Only this table.', optional: true })
  tableId?: string;

  @Field(id(), { about: "Only this player's bets.", optional: true })
  playerId?: string;
}

export class RevenuePageQuery extends RevenueQuery {
  @Field(whole(1, MOST_ROWS), { about: 'The most groups to return.', optional: true, default: MOST_ROWS })
  limit: number = MOST_ROWS;

  @CursorField() cursor?: string;
}

class GroupDto {
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(
    schema.optional({ ...schema.text('2026-01-31'), format: 'date' }),
    "If grouped by `day`: the date in the operator's time zone.",
  )
  day?: string;
  @ResponseField(schema.optional(schema.id('ply')), 'If grouped by `player`.') playerId?: string;
}

@ApiSchema({ name: 'Revenue', description: 'Finished rounds, with their side bets and bets behind.' })
export class RevenueDto extends GroupDto {
  @ResponseField(schema.optional(schema.id('tbl')), 'If grouped by `table`.') tableId?: string;
  @ResponseField(
    schema.whole(1200),
    'Rounds with a bet that was not taken back. A shared round counts once in a row.',
  )
  rounds!: number;
  @ResponseField(schema.whole(1), 'How many of those were voided.') voids!: number;
  @ResponseField(schema.money(1340000), 'Every stake, but for bets that were taken back.') staked!: bigint;
  @ResponseField(schema.money(1318500), 'Payouts, and what voids gave back.') returned!: bigint;
  @ResponseField(schema.money(21500), '`staked` less `returned`. It is negative if the house lost.')
  revenue!: bigint;
}

@ApiSchema({ name: 'AdjustmentTotal', description: 'Corrections by an admin, by when they were made.' })
export class AdjustmentTotalDto extends GroupDto {
  @ResponseField(
    schema.optional(schema.orNull(schema.id('tbl'))),
    'If grouped by `table`: that of the round which they correct. Null for those that name no round.',
  )
  tableId?: string | null;
  @ResponseField(schema.whole(2)) count!: number;
  @ResponseField(
    schema.money(1500),
    "Their sum, signed from the players' side: the house has paid a positive one.",
  )
  amount!: bigint;
}

@ApiSchema({ name: 'RevenueReport' })
export class RevenueReportDto extends HeadingDto {
  @ResponseField(
    schema.listOf(schema.object(RevenueDto)),
    'In the order of day, table, player and currency. A group without play has no row.',
  )
  data!: RevenueDto[];
  @ResponseField(
    schema.listOf(schema.object(AdjustmentTotalDto)),
    'Grouped and paged with `data`, but no part of its sums.',
  )
  adjustments!: AdjustmentTotalDto[];
  @ResponseField(schema.usuallyNull(schema.text('')), 'Null on the last page.') nextCursor!: string | null;
  @WarningsField() warnings?: RequestWarning[];
}
