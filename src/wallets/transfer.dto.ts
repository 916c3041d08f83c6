import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { choice, id, money, text, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import { currencyCode } from '../tables/currency.dto';
import { TRANSFER_TYPES, type Transfer, type TransferType } from './wallets.entities';

@ApiSchema({ name: 'NewTransfer' })
export class NewTransferDto {
  @Field(choice(TRANSFER_TYPES), { about: 'Into the wallet, or out of it.', example: 'deposit' })
  type!: TransferType;

  @Field(currencyCode(), { about: "The wallet's currency.", example: 'USD' })
  currency!: string;

  @Field(money(), { about: "In the currency's smallest unit.", example: 100000 })
  amount!: number;

  @Field(text(), {
    about:
      'Your own id for this transfer. Each moves money once, ever. White space around it does not make it another.',
    example: 'payment-7731',
  })
  reference!: string;
}

export class TransferQuery extends PageQuery {
  @Field(text(), { about: 'Only the transfer with this reference.', optional: true })
  reference?: string;

  @Field(id(), { about: "Only this player's.", optional: true })
  playerId?: string;

  @Field(id(), { about: 'Only those that this key made.', optional: true })
  keyId?: string;

  @Field(time(), { about: 'Only those made at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only those made before this time.', optional: true })
  to?: Date;
}

@ApiSchema({ name: 'Transfer' })
export class TransferDto {
  @ResponseField(schema.id('trf')) id!: string;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.choice(TRANSFER_TYPES)) type!: TransferType;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.money(100000)) amount!: number;
  @ResponseField(schema.text('payment-7731')) reference!: string;
  @ResponseField(schema.money(100000), "The wallet's balance just after this transfer.") balance!: number;
  @ResponseField(schema.id('key'), 'The key that made it.') keyId!: string;
  @ResponseField(schema.time()) createdAt!: string;
}

export const TransferPage = PageOf(TransferDto, 'TransferPage', { warns: true });

export function viewTransfer({
  id,
  playerId,
  type,
  currency,
  amount,
  reference,
  balance,
  keyId,
  createdAt,
}: Transfer): TransferDto {
  return {
    id,
    playerId,
    type,
    currency,
    amount,
    reference,
    balance,
    keyId,
    createdAt: createdAt.toISOString(),
  };
}
