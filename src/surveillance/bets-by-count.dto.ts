import { ApiSchema } from '@nestjs/swagger';
import { FURTHEST_COUNT, type CountGroup } from '../core/surveillance/bets-by-count';
import { Field } from '../platform/input/field';
import { id, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { FromField, ToField, type Bound } from '../rollups/bounds';
import { currencyCode } from '../tables/currency.dto';
import { StandingDto } from './standing.dto';

export class BetsByCountQuery {
  @FromField() from?: Bound;
  @ToField() to?: Bound;

  @Field(id(), { about: 'Only rounds at this table.', optional: true })
  tableId?: string;

  @Field(currencyCode(), { about: 'By default that of their latest round with a count.', optional: true })
  currency?: string;

  @Field(whole(1, 5000), { about: 'How many of the latest rounds to take.', optional: true, default: 1000 })
  limit: number = 1000;
}

@ApiSchema({ name: 'CountedBet' })
export class CountedBetDto {
  @ResponseField(schema.time()) finishedAt!: Date;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.number(2.41), 'Hi-Lo, of the cards that the player had seen before the round.')
  trueCount!: number;
  @ResponseField(
    schema.money(1500),
    'Their initial bets on all boxes, without side bets. 0 if they sat it out.',
  )
  bet!: number;
}

const bet = (example: number) => schema.orNull(schema.money(example));

@ApiSchema({ name: 'CountGroup', description: 'The bets are null if every round was sat out.' })
export class CountGroupDto implements CountGroup {
  @ResponseField(
    schema.whole(2),
    `Rounded down. -${FURTHEST_COUNT} and ${FURTHEST_COUNT} also hold all beyond.`,
  )
  trueCount!: number;
  @ResponseField(schema.whole(31), 'Those that they played.') rounds!: number;
  @ResponseField(schema.whole(0)) roundsSatOut!: number;
  @ResponseField(schema.orNull(schema.number(1467.74))) averageBet!: number | null;
  @ResponseField(bet(500)) leastBet!: number | null;
  @ResponseField(bet(1500)) mostBet!: number | null;
}

@ApiSchema({ name: 'BetsByCount' })
export class BetsByCountDto extends StandingDto {
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.orNull(schema.text('USD')), 'Null if they have no round with a count.')
  currency!: string | null;
  @ResponseField(schema.orNull(schema.whole(2))) currencyDecimals!: number | null;
  @ResponseField(schema.listOf(schema.object(CountedBetDto)), 'One for each round, oldest first.')
  points!: CountedBetDto[];
  @ResponseField(schema.listOf(schema.object(CountGroupDto)), 'The same rounds by their count, lowest first.')
  groups!: CountGroupDto[];
  @ResponseField(schema.whole(12), 'Rounds that are left out until their shoe retires.')
  withheldRounds!: number;
  @ResponseField(schema.flag(false), 'Whether `limit` has left out earlier rounds.') hasEarlier!: boolean;
}
