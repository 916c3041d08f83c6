import type { HeadingDto } from '../operators/report-heading';
import type { Period } from '../platform/period';
import {
  CheckedDto,
  CurrencyTotalsDto,
  MOST_DISAGREEMENTS,
  type DisagreementDto,
  type ReconciliationDto,
} from './reconciliation.dto';

/** What a reconciliation has found so far. */
export class Reconciliation {
  readonly checked = new CheckedDto();
  private readonly totals = new Map<string, CurrencyTotalsDto>();
  private readonly disagreements: DisagreementDto[] = [];
  private disagreementCount = 0;

  constructor(readonly period: Period) {}

  sideOf(atMs: number): 'before' | 'within' | 'after' {
    const { from, to } = this.period;
    if (from && atMs < from.getTime()) return 'before';
    return to && atMs >= to.getTime() ? 'after' : 'within';
  }

  totalsOf(currency: string): CurrencyTotalsDto {
    let totals = this.totals.get(currency);
    if (!totals) this.totals.set(currency, (totals = Object.assign(new CurrencyTotalsDto(), { currency })));
    return totals;
  }

  disagree(found: Pick<DisagreementDto, 'kind' | 'currency' | 'detail'> & Partial<DisagreementDto>): void {
    const {
      kind,
      playerId = null,
      currency,
      entryId = null,
      roundId = null,
      transactionId = null,
      detail,
    } = found;
    if (++this.disagreementCount > MOST_DISAGREEMENTS) return;
    this.disagreements.push({ kind, playerId, currency, entryId, roundId, transactionId, detail });
  }

  result(heading: HeadingDto): ReconciliationDto {
    const { checked, disagreementCount, disagreements } = this;
    const currencies = [...this.totals.values()].sort((a, b) => (a.currency < b.currency ? -1 : 1));
    return {
      balanced: disagreementCount === 0,
      ...heading,
      checked,
      currencies,
      disagreementCount,
      disagreements,
    };
  }
}
