import { ApiSchema } from '@nestjs/swagger';
import { limitKind, limitPeriod, limitStatus, setter } from '../core/fairness/records';
import { Field } from '../platform/input/field';
import { choice, flag, money } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import type { Total } from '../platform/totals';
import { currencyCode } from '../tables/currency.dto';
import type { LimitChange, LimitKind, LimitPeriod, LimitStatus, Setter } from './protection.entities';
import type { Standing } from './standings';

@ApiSchema({ name: 'NewLimit', description: 'It has either `amount` or `lift: true`.' })
export class NewLimitDto {
  @Field(choice(limitKind.values), {
    about: 'What is counted. A loss is stakes less returns.',
    example: 'loss',
  })
  kind!: LimitKind;

  @Field(choice(limitPeriod.values), {
    about: "In the operator's time zone. A week starts on Monday.",
    example: 'day',
  })
  period!: LimitPeriod;

  @Field(currencyCode(), { about: 'A limit covers one currency.', example: 'USD' })
  currency!: string;

  @Field(money(), { about: 'The most for each period.', optional: true, example: 10000 })
  amount?: number;

  @Field(flag(), { about: '`true` removes the limit.', optional: true })
  lift?: boolean;
}

@ApiSchema({ name: 'LimitChange' })
export class LimitChangeDto {
  @ResponseField(schema.id('lim')) id!: string;
  @ResponseField(schema.choice(limitKind.values)) kind!: LimitKind;
  @ResponseField(schema.choice(limitPeriod.values)) period!: LimitPeriod;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.orNull(schema.money(10000)), 'Null if it lifts the limit.') amount!: number | null;
  @ResponseField(schema.choice(setter.values)) setBy!: Setter;
  @ResponseField(
    schema.choice(limitStatus.values),
    'One that is `waiting` holds once it is posted again after its `effectiveAt`.',
  )
  status!: LimitStatus;
  @ResponseField(schema.time()) effectiveAt!: string;
}

@ApiSchema({ name: 'Limit' })
export class LimitDto extends LimitChangeDto {
  @ResponseField({ ...schema.money(10000), nullable: false }, 'The most for each period.')
  declare amount: number;
  @ResponseField(schema.money(2500), 'In this period. A loss is negative while the player is ahead.')
  used!: Total;
  @ResponseField(schema.money(7500), '`amount` less `used`, and at least 0.') remaining!: Total;
  @ResponseField(schema.time()) resetsAt!: string;
  @ResponseField(schema.usuallyNull(schema.object(LimitChangeDto)), "The player's loosening that waits.")
  pending!: LimitChangeDto | null;
}

export const LimitPage = PageOf(LimitDto, 'LimitPage');

export function viewLimitChange(change: LimitChange): LimitChangeDto {
  const { id, kind, period, currency, amount, setBy, status, effectiveAt } = change;
  return { id, kind, period, currency, amount, setBy, status, effectiveAt: effectiveAt.toISOString() };
}

export function viewStanding({ limit, used, remaining, resetsAtMs }: Standing): LimitDto {
  return {
    ...viewLimitChange(limit),
    amount: limit.amount,
    used,
    remaining,
    resetsAt: new Date(resetsAtMs).toISOString(),
    pending: limit.waiting && viewLimitChange(limit.waiting),
  };
}
