import { isProblem, type Pitboss, type Table } from 'pitboss/client';
import { fetchCurrency } from '../../shared/currencies';
import { isInDoubt } from '../../shared/explain';
import type { Currency } from '../../shared/money';
import { differences } from './differences';
import { carryOver, codeOf, draftOf, settingsOf, type Draft } from './draft';
import { refusalOf, unknownCurrency, type Refusal } from './wording';

/** One save. It is plain data, so that it can be sent again and still be made only once. */
export interface Save {
  /** The table that the draft was made from. Undefined for a new one. */
  base: Table | undefined;
  draft: Draft;
  reason?: string;
  idempotencyKey: string;
}

export type Outcome =
  | { type: 'saved'; table: Table }
  /** Somebody else changed the table first. */
  | { type: 'overtaken'; table: Table }
  | { type: 'refused'; refusal: Refusal }
  /** The save may have been made. */
  | { type: 'unknown' };

export async function send(api: Pitboss, save: Save): Promise<Outcome> {
  const code = codeOf(save.draft);
  let currency: Currency | undefined;
  try {
    // Asked now, since a currency may be declared while the form is open.
    currency = save.base ?? (await fetchCurrency(api, code));
    return await (save.base ? change(api, save, save.base) : create(api, save, currency));
  } catch (error) {
    if (isInDoubt(error)) return { type: 'unknown' };
    const unknown = !currency && isProblem(error, 'not_found');
    return {
      type: 'refused',
      refusal: unknown ? unknownCurrency(code) : refusalOf(error, currency, save.draft),
    };
  }
}

/** Whether a later version of the table has every edit of `save`. */
export function isMade({ base, draft }: Save, table: Table): boolean {
  if (!base || base.version === table.version) return false;
  const present = draftOf(table);
  return differences(present, carryOver(draft, draftOf(base), present), table).length === 0;
}

async function create(api: Pitboss, { draft, idempotencyKey }: Save, currency: Currency): Promise<Outcome> {
  const { seating, funding, preset } = draft;
  const body = { ...settingsOf(draft, currency), currency: currency.currency, seating, funding, preset };
  return { type: 'saved', table: await api.post('/v1/tables', { body, idempotencyKey }) };
}

async function change(api: Pitboss, save: Save, base: Table): Promise<Outcome> {
  const { draft, idempotencyKey } = save;
  const path = { id: base.id };
  const body = { ...settingsOf(draft, base), status: draft.status, reason: save.reason?.trim() || undefined };
  // The version that was read goes along, so that another admin's change is never undone unseen.
  const headers = { 'if-match': `"${base.version}"` };
  try {
    return {
      type: 'saved',
      table: await api.patch('/v1/tables/{id}', { path, headers, body, idempotencyKey }),
    };
  } catch (error) {
    if (!isProblem(error, 'precondition_failed')) throw error;
    const table = await api.get('/v1/tables/{id}', { path });
    return { type: isMade(save, table) ? 'saved' : 'overtaken', table };
  }
}
