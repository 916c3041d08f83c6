import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { id, reason, signedMoney, text, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import { WarningsField, type RequestWarning } from '../platform/warnings';
import { currencyCode } from '../tables/currency.dto';
import type { Adjustment } from './wallets.entities';

@ApiSchema({ name: 'NewAdjustment' })
export class NewAdjustmentDto {
  @Field(currencyCode(), { about: "The wallet's currency.", example: 'USD' })
  currency!: string;

  @Field(signedMoney(), { about: 'What to add to the balance; negative to take money off.', example: 1500 })
  amount!: number;

  @Field(text(), {
    about: 'Your own id for this adjustment. Each moves money once, ever. Transfers have a set of their own.',
    example: 'ticket-4471',
  })
  reference!: string;

  @Field(reason(), {
    about: 'Why. Keys can read it; players cannot. An erasure leaves it, so name no person in it.',
    example: 'Bet placed twice during an outage',
  })
  reason!: string;

  @Field(id(), { about: 'The round that it corrects: one in which this player bet.', optional: true })
  roundId?: string;
}

export class AdjustmentQuery extends PageQuery {
  @Field(text(), { about: 'Only the adjustment with this reference.', optional: true })
  reference?: string;

  @Field(id(), { about: "Only this player's.", optional: true })
  playerId?: string;

  @Field(id(), { about: 'Only those that correct this round.', optional: true })
  roundId?: string;

  @Field(id(), { about: 'Only those that this key made.', optional: true })
  keyId?: string;

  @Field(time(), { about: 'Only those made at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only those made before this time.', optional: true })
  to?: Date;
}

@ApiSchema({ name: 'Adjustment' })
export class AdjustmentDto {
  @ResponseField(schema.id('adj')) id!: string;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.money(1500), "Signed, from the player's side.") amount!: number;
  @ResponseField(schema.text('ticket-4471')) reference!: string;
  @ResponseField(schema.text('Bet placed twice during an outage')) reason!: string;
  @ResponseField(schema.orNull(schema.id('rnd'))) roundId!: string | null;
  @ResponseField(schema.money(101500), "The wallet's balance just after this adjustment.") balance!: number;
  @ResponseField(schema.id('key'), 'The key that made it.') keyId!: string;
  @ResponseField(schema.time()) createdAt!: string;
  @WarningsField() warnings?: RequestWarning[];
}

export const AdjustmentPage = PageOf(AdjustmentDto, 'AdjustmentPage', { warns: true });

export function viewAdjustment(adjustment: Adjustment): AdjustmentDto {
  const { id, playerId, currency, amount, reference, reason, roundId, balance, keyId } = adjustment;
  const createdAt = adjustment.createdAt.toISOString();
  return { id, playerId, currency, amount, reference, reason, roundId, balance, keyId, createdAt };
}
