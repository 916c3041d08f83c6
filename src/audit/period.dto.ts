import { Field } from '../platform/input/field';
import { flag, time } from '../platform/input/kinds';

export class PeriodQuery {
  @Field(time(), { about: 'From this time on. A date alone is its midnight in UTC.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Before this time.', optional: true })
  to?: Date;
}

export class SpreadsheetQuery extends PeriodQuery {
  @Field(flag(), {
    about:
      'Writes names, external ids and references as `="007"`, which a spreadsheet keeps as text. Leave it out for a program.',
    optional: true,
    default: false,
  })
  keepText?: boolean;
}
