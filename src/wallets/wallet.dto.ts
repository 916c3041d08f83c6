import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { id, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import type { Total } from '../platform/totals';
import { currencyCode } from '../tables/currency.dto';
import { ENTRY_TYPES, type EntryType, type LedgerEntry } from './wallets.entities';

@ApiSchema({ name: 'Wallet' })
export class WalletDto {
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2), 'How many digits of an amount lie after the decimal point.')
  currencyDecimals!: number;
  @ResponseField(schema.flag(false), 'Whether the currency is worth nothing.') playMoney!: boolean;
  @ResponseField(schema.money(99000), 'Stakes in an open round have already left it.') balance!: Total;
  @ResponseField(schema.money(1000), 'What the player has staked from it in a round that has not ended.')
  openStakes!: number;
}

export class MoneyQuery extends PageQuery {
  @Field(currencyCode(), { about: 'Only this currency.', optional: true })
  currency?: string;

  @Field(time(), { about: 'Only money that moved at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only money that moved before this time.', optional: true })
  to?: Date;
}

export class LedgerQuery extends MoneyQuery {
  @Field(id(), { about: "Only this round's entries.", optional: true })
  roundId?: string;
}

@ApiSchema({ name: 'LedgerEntry' })
export class LedgerEntryDto {
  @ResponseField(schema.text('ent_1042')) id!: string;
  @ResponseField(schema.choice(ENTRY_TYPES, 'stake')) type!: EntryType;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.money(-1000), "Signed, from the player's side.") amount!: number;
  @ResponseField(schema.money(99000)) balanceAfter!: Total;
  @ResponseField(schema.orNull(schema.id('rnd'))) roundId!: string | null;
  @ResponseField(schema.orNull(schema.id('bet'))) betId!: string | null;
  @ResponseField(schema.usuallyNull(schema.id('trf'))) transferId!: string | null;
  @ResponseField(schema.usuallyNull(schema.id('adj'))) adjustmentId!: string | null;
  @ResponseField(schema.time()) at!: string;
}

export const WalletPage = PageOf(WalletDto, 'WalletPage');
export const LedgerEntryPage = PageOf(LedgerEntryDto, 'LedgerEntryPage', { warns: true });

export function viewEntry({
  id,
  type,
  currency,
  amount,
  balanceAfter,
  roundId,
  betId,
  transferId,
  adjustmentId,
  at,
}: LedgerEntry): LedgerEntryDto {
  return {
    id: `ent_${id}`,
    type,
    currency,
    amount,
    balanceAfter,
    roundId,
    betId,
    transferId,
    adjustmentId,
    at: at.toISOString(),
  };
}
