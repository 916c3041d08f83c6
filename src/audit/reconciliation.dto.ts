import { ApiSchema } from '@nestjs/swagger';
import { shape, Shown } from '../platform/openapi/shown';

export const MOST_DISAGREEMENTS = 100;

const KINDS = ['wallet', 'entry', 'round'] as const;
const maybe = (prefix: string) => shape.orNull(shape.id(prefix));

@ApiSchema({ name: 'Disagreement' })
export class DisagreementDto {
  @Shown(shape.choice(KINDS)) kind!: (typeof KINDS)[number];
  @Shown(maybe('ply')) playerId!: string | null;
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.orNull(shape.text('ent_1042'))) entryId!: string | null;
  @Shown(maybe('rnd')) roundId!: string | null;
  @Shown(shape.text('The wallet holds 99500, but its entries add up to 99000.')) detail!: string;
}

/** Sums are `bigint`, since many wallets together can pass 2^53. */
@ApiSchema({ name: 'CurrencyTotals' })
export class CurrencyTotalsDto {
  @Shown(shape.text('USD')) currency = '';
  @Shown(shape.money(100000)) deposits = 0n;
  @Shown(shape.money(0)) withdrawals = 0n;
  @Shown(shape.money(5000), 'All stakes, open ones included.') staked = 0n;
  @Shown(shape.money(3000), 'Payouts and refunds.') returned = 0n;
  @Shown(shape.money(1000), 'The part of `staked` that is not yet won or lost.') openStakes = 0n;
  @Shown(shape.money(98000), 'What the wallets hold: deposits - withdrawals - staked + returned.') balances =
    0n;
}

@ApiSchema({ name: 'ReconciliationCounts' })
export class CheckedDto {
  @Shown(shape.whole(1)) wallets = 0;
  @Shown(shape.whole(8)) entries = 0;
  @Shown(shape.whole(5)) rounds = 0;
}

@ApiSchema({ name: 'Reconciliation' })
export class ReconciliationDto {
  @Shown(shape.flag(false), 'Whether nothing disagrees.') balanced!: boolean;
  @Shown(shape.time(), 'When the check began. Play goes on meanwhile.') at!: string;
  @Shown(shape.object(CheckedDto)) checked!: CheckedDto;
  @Shown(shape.listOf(shape.object(CurrencyTotalsDto))) currencies!: CurrencyTotalsDto[];
  @Shown(shape.whole(1)) disagreementCount!: number;
  @Shown(shape.listOf(shape.object(DisagreementDto)), `The first ${MOST_DISAGREEMENTS}.`)
  disagreements!: DisagreementDto[];
}
