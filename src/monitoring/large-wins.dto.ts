import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { listOf, money, object } from '../platform/input/kinds';
import { currencyCode } from '../tables/currency.dto';

@ApiSchema({ name: 'LargeWinThreshold' })
export class ThresholdDto {
  @Field(currencyCode(), { about: "A table's currency.", example: 'USD' })
  currency!: string;

  @Field(money(), {
    about: "The least that is large: a player's returns less their stakes, in one round.",
    example: 1000000,
  })
  amount!: number;
}

@ApiSchema({ name: 'LargeWins' })
export class LargeWinsDto {
  @Field(listOf(object(ThresholdDto), 100), {
    about: 'The whole list. No win is large in a currency that it lacks.',
  })
  thresholds!: ThresholdDto[];
}
