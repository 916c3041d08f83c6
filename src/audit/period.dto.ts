import { Field } from '../platform/input/field';
import { time } from '../platform/input/kinds';

export class PeriodQuery {
  @Field(time(), { about: 'From this time on. A date alone is its midnight in UTC.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Before this time.', optional: true })
  to?: Date;
}
