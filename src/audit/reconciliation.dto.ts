import { ApiSchema } from '@nestjs/swagger';
import { HeadingDto } from '../operators/report-heading';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { WarningsField, type RequestWarning } from '../platform/warnings';

export const MOST_DISAGREEMENTS = 100;

const KINDS = ['wallet', 'entry', 'round', 'wallet_call', 'limit'] as const;
const maybe = (prefix: string) => schema.orNull(schema.id(prefix));

@ApiSchema({ name: 'Disagreement' })
export class DisagreementDto {
  @ResponseField(schema.choice(KINDS)) kind!: (typeof KINDS)[number];
  @ResponseField(maybe('ply')) playerId!: string | null;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.orNull(schema.text('ent_1042'))) entryId!: string | null;
  @ResponseField(maybe('rnd')) roundId!: string | null;
  @ResponseField({ ...maybe('txn'), example: null }, "A call to the operator's wallet.") transactionId!:
    string | null;
  @ResponseField(schema.text('The wallet holds 99500, but its entries add up to 99000.')) detail!: string;
}

/** Sums are `bigint`, since many wallets together can pass 2^53. */
@ApiSchema({ name: 'CurrencyTotals' })
export class CurrencyTotalsDto {
  @ResponseField(schema.text('USD')) currency = '';
  @ResponseField(schema.money(0), 'What the wallets held at `from`.') openingBalances = 0n;
  @ResponseField(schema.money(100000)) deposits = 0n;
  @ResponseField(schema.money(0)) withdrawals = 0n;
  @ResponseField(schema.money(0), "Corrections by an admin, signed from the players' side.") adjustments = 0n;
  @ResponseField(
    schema.money(5000),
    'Every stake that left a wallet in the period: open, voided and taken back ones too.',
  )
  staked = 0n;
  @ResponseField(schema.money(3000), 'Payouts and refunds.') returned = 0n;
  @ResponseField(schema.money(1000), 'The stakes that were not yet won or lost at the end of the period.')
  openStakes = 0n;
  @ResponseField(
    schema.money(98000),
    'What the wallets held at the end of the period: openingBalances + deposits - withdrawals + adjustments - staked + returned.',
  )
  balances = 0n;
  @ResponseField(
    schema.money(0),
    "The debits at the operator's wallet that stand. They are not part of `staked`.",
  )
  debited = 0n;
  @ResponseField(
    schema.money(0),
    "The credits to the operator's wallet, whatever their status. They are not part of `returned`.",
  )
  credited = 0n;
}

@ApiSchema({ name: 'ReconciliationCounts' })
export class CheckedDto {
  @ResponseField(schema.whole(1)) wallets = 0;
  @ResponseField(schema.whole(8)) entries = 0;
  @ResponseField(schema.whole(5)) rounds = 0;
  @ResponseField(schema.whole(0)) walletCalls = 0;
}

@ApiSchema({ name: 'Reconciliation' })
export class ReconciliationDto extends HeadingDto {
  @ResponseField(schema.flag(false), 'Whether nothing disagrees.') balanced!: boolean;
  @ResponseField(schema.object(CheckedDto)) checked!: CheckedDto;
  @ResponseField(schema.listOf(schema.object(CurrencyTotalsDto))) currencies!: CurrencyTotalsDto[];
  @ResponseField(schema.whole(1)) disagreementCount!: number;
  @ResponseField(schema.listOf(schema.object(DisagreementDto)), `The first ${MOST_DISAGREEMENTS}.`)
  disagreements!: DisagreementDto[];
  @WarningsField() warnings?: RequestWarning[];
}
