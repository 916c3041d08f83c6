import type { Pitboss, Round, RoundEvent } from 'pitboss/client';
import { portableCryptography } from '../../src/core/fairness/portable-cryptography';
import type { Receipt, SigningKey } from '../../src/core/verify/evidence';
import { verifyReceipt, type ReceiptReport } from '../../src/core/verify/receipt';
import { allOf } from '../shared/all-of';
import { builtInCurrency, fetchCurrency } from '../shared/currencies';
import type { Currency } from '../shared/money';

/** A receipt, and what this browser found in it. The service's own verdict is never asked for. */
export interface Evidence {
  receipt: unknown;
  report: ReceiptReport;
  /** Null unless the events follow from the rules: anything else is not fit to lay on a table. */
  played: { log: RoundEvent[]; currency: Currency; round: Round | undefined } | null;
}

export async function fetchReceipt(api: Pitboss, id: string): Promise<unknown> {
  const receipt = await api.get('/v1/rounds/{id}/receipt', { path: { id } });
  const given = (receipt as unknown as Receipt).round.record.roundId;
  if (given !== id) throw new Error(`The service answered with the receipt of another round, ${given}.`);
  return receipt;
}

/** A link brings all that the page needs, since its secret opens nothing else. */
export async function examineLink(link: Pitboss, ownKeys: SigningKey[] | null): Promise<Evidence> {
  const { receipt, round, signingKeys } = await link.get('/v1/linked-round');
  const report = verifyReceipt(receipt, portableCryptography, { keys: ownKeys ?? signingKeys });
  const log = (receipt as unknown as Receipt).round.record.events;
  return { receipt, report, played: report.currency === null ? null : { log, currency: round, round } };
}

/** Works without `api` too. With it come the operator's signing keys, unless `ownKeys` are given, and names. */
export async function examine(
  receipt: unknown,
  api: Pitboss | null,
  ownKeys: SigningKey[] | null,
): Promise<Evidence> {
  const keys = ownKeys ?? (api ? await allOf(api.list('/v1/audit/signing-keys')) : undefined);
  const report = verifyReceipt(receipt, portableCryptography, { keys });
  if (report.currency === null) return { receipt, report, played: null };

  const { roundId, events } = (receipt as Receipt).round.record;
  // These only add names and decimals, and the receipt may be from another server.
  const [round, known] = await Promise.all([
    api?.get('/v1/rounds/{id}', { path: { id: roundId } }).catch(() => undefined),
    api && fetchCurrency(api, report.currency).catch(() => null),
  ]);
  return {
    receipt,
    report,
    played: { log: events, currency: known ?? builtInCurrency(report.currency), round },
  };
}
