import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { id } from '../platform/input/kinds';
import { shape, Shown } from '../platform/openapi/shown';
import { PageOf, PageQuery } from '../platform/paging';
import { currencyCode } from '../tables/currency.dto';
import { ENTRY_TYPES, type EntryType, type LedgerEntry } from './wallets.entities';

@ApiSchema({ name: 'Wallet' })
export class WalletDto {
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.whole(2), 'How many digits of an amount lie after the decimal point.')
  currencyDecimals!: number;
  @Shown(shape.money(99000), 'Stakes in an open round have already left it.') balance!: number;
}

export class LedgerQuery extends PageQuery {
  @Field(currencyCode(), { about: "Only this wallet's entries.", optional: true })
  currency?: string;

  @Field(id(), { about: "Only this round's entries.", optional: true })
  roundId?: string;
}

@ApiSchema({ name: 'LedgerEntry' })
export class LedgerEntryDto {
  @Shown(shape.text('ent_1042')) id!: string;
  @Shown(shape.choice(ENTRY_TYPES, 'stake')) type!: EntryType;
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.money(-1000), "Signed, from the player's side.") amount!: number;
  @Shown(shape.money(99000)) balanceAfter!: number;
  @Shown(shape.orNull(shape.id('rnd'))) roundId!: string | null;
  @Shown(shape.orNull(shape.id('bet'))) betId!: string | null;
  @Shown({ ...shape.orNull(shape.id('trf')), example: null }) transferId!: string | null;
  @Shown(shape.time()) at!: string;
}

export const WalletPage = PageOf(WalletDto, 'WalletPage');
export const LedgerEntryPage = PageOf(LedgerEntryDto, 'LedgerEntryPage');

export function viewEntry({
  id,
  type,
  currency,
  amount,
  balanceAfter,
  roundId,
  betId,
  transferId,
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
    at: at.toISOString(),
  };
}
