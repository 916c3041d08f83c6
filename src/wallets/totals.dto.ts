import { ApiSchema } from '@nestjs/swagger';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import type { Total } from '../platform/totals';

@ApiSchema({ name: 'PlayerTotals' })
export class PlayerTotalsDto {
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(schema.money(100000), 'Into the Pitboss wallet.') deposits!: Total;
  @ResponseField(schema.money(0), 'Out of the Pitboss wallet.') withdrawals!: Total;
  @ResponseField(
    schema.money(0),
    "Corrections by an admin, signed from the player's side. No other sum holds them.",
  )
  adjustments!: Total;
  @ResponseField(schema.money(5000), 'Every stake, from either wallet: open, voided and taken back ones too.')
  staked!: Total;
  @ResponseField(schema.money(3000), 'Payouts and refunds.') returned!: Total;
  @ResponseField(schema.money(1000), 'The part of `returned` that only gave stakes back, unplayed.')
  refunded!: Total;
  @ResponseField(schema.money(-2000), '`returned` less `staked`.') net!: Total;
}

export const PlayerTotalsPage = PageOf(PlayerTotalsDto, 'PlayerTotalsPage', { warns: true });
