import type { Output, Pitboss, Round, RoundEvent, Table } from 'pitboss/client';
import { portableCryptography } from '../../src/core/fairness/portable-cryptography';
import type { Receipt, SigningKey } from '../../src/core/verify/evidence';
import { verifyReceipt, type ReceiptReport } from '../../src/core/verify/receipt';
import { allOf } from '../shared/all-of';
import { builtInCurrency, fetchCurrency } from '../shared/currencies';
import type { Currency } from '../shared/money';

export type Details = Output<'get', '/v1/rounds/{id}/details'>;

/** A receipt, and what this browser found in it. The service's own verdict is never asked for. */
export interface Checked {
  receipt: unknown;
  report: ReceiptReport;
}

/** A round to lay on the table. `round` and `details` are the service's word, where it can be asked. */
export interface Played {
  log: RoundEvent[];
  tableId: string;
  funding?: Table['funding'];
  currency: Currency;
  round?: Round;
  details?: Details;
}

export interface Evidence extends Checked {
  /** Null unless the events follow from the rules: anything else is not fit to lay on a table. */
  played: Played | null;
}

export function check(receipt: unknown, keys: SigningKey[] | undefined): Checked {
  return { receipt, report: verifyReceipt(receipt, portableCryptography, { keys }) };
}

export function fetchKeys(api: Pitboss): Promise<SigningKey[]> {
  return allOf(api.list('/v1/audit/signing-keys'));
}

export async function examineRound(
  api: Pitboss,
  id: string,
  ownKeys: SigningKey[] | null,
): Promise<Evidence> {
  const [receipt, keys, round, details] = await Promise.all([
    api.get('/v1/rounds/{id}/receipt', { path: { id } }),
    ownKeys ?? fetchKeys(api),
    api.get('/v1/rounds/{id}', { path: { id } }),
    api.get('/v1/rounds/{id}/details', { path: { id } }),
  ]);
  expectRound(receipt, id);
  return layOut(check(receipt, keys), { round, details, currency: round });
}

/** A link brings all that the page needs but a balance. The tab that played the round has a `token` for that. */
export async function examineLink(
  link: Pitboss,
  token: Pitboss | null,
  ownKeys: SigningKey[] | null,
): Promise<Evidence> {
  const { receipt, round, signingKeys, tableName, bettors } = await link.get('/v1/linked-round');
  expectRound(receipt, round.id);
  const own = await token?.get('/v1/rounds/{id}/details', { path: { id: round.id } }).catch(() => undefined);
  const viewerOf = (all: Details['bettors']) => all.find(({ mine }) => mine)?.sessionId;
  const details = own && viewerOf(own.bettors) === viewerOf(bettors) ? own : { tableName, bettors };
  return layOut(check(receipt, ownKeys ?? signingKeys), { round, details, currency: round });
}

/** Works without `api` too. That only adds names, balances and decimals, and the file may be from another server. */
export async function examineFile(checked: Checked, api: Pitboss | null): Promise<Evidence> {
  const { roundId: id, currency: code } = checked.report;
  if (!api || id === null || code === null) return layOut(checked);
  const [round, details, currency] = await Promise.all([
    api.get('/v1/rounds/{id}', { path: { id } }).catch(() => undefined),
    api.get('/v1/rounds/{id}/details', { path: { id } }).catch(() => undefined),
    fetchCurrency(api, code).catch(() => undefined),
  ]);
  return layOut(checked, { round, details, currency });
}

function expectRound(receipt: unknown, id: string): void {
  const given = (receipt as Receipt).round.record.roundId;
  if (given !== id) throw new Error(`The service answered with the receipt of another round, ${given}.`);
}

function layOut(checked: Checked, known: Partial<Played> = {}): Evidence {
  const code = checked.report.currency;
  if (code === null) return { ...checked, played: null };
  const { events: log, tableId, funding } = (checked.receipt as Receipt).round.record;
  return {
    ...checked,
    played: { ...known, log, tableId, funding, currency: known.currency ?? builtInCurrency(code) },
  };
}
