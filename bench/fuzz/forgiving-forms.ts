import { randomUUID } from 'node:crypto';
import type { Operation, Schema } from '../support/contract';
import type { CleanRequests } from './clean-requests';
import { toJson } from './hostile-values';
import { escaped, type Draft } from './wire';

/** Two spellings of one request. */
export interface Pair {
  what: string;
  sloppy: Draft;
  plain: Draft;
}

const otherCase = (text: string) => (text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase());

/** Enum values, currencies and cards are forgiven their case and the spaces around them. */
function sloppyForm(name: string | number, schema: Schema, value: unknown): unknown {
  if (['stack', 'cards'].includes(String(name)))
    return (value as string[]).map((card) => ` ${card.toLowerCase().replace('t', '10')}`);
  const forgiven = schema.enum !== undefined || ['currency', 'code', 'upcard'].includes(String(name));
  return forgiven && typeof value === 'string' ? ` ${otherCase(value)} ` : undefined;
}

/** Every forgiving form that a route has. Each is made only when its scene is there. */
export function forgivingForms(
  operation: Operation,
  first: CleanRequests,
): ((clean: CleanRequests) => Pair)[] {
  const form =
    (what: string, change: (clean: CleanRequests, draft: Draft, sloppy: boolean) => void) =>
    (clean: CleanRequests) => {
      const [sloppy, plain] = [clean.draft(operation), clean.draft(operation)];
      // Under one key the second is answered as the first was, but only if it is read as the same request.
      if (operation.method === 'post')
        sloppy.headers['idempotency-key'] = plain.headers['idempotency-key'] = randomUUID();
      change(clean, sloppy, true);
      change(clean, plain, false);
      return { what, sloppy, plain };
    };
  const forms = [];

  for (const { at, schema, required } of first.slots(operation)) {
    const name = at.at(-1) ?? '';
    const value = first.sample(schema, name);
    const sloppyValue = sloppyForm(name, schema, value);
    if (sloppyValue !== undefined)
      forms.push(
        form(at.join('/'), (clean, draft, sloppy) =>
          clean.put(operation, draft, at, sloppy ? sloppyValue : value),
        ),
      );
    if (!required && operation.method !== 'patch')
      forms.push(
        form(`${at.join('/')}: null`, (clean, draft, sloppy) =>
          clean.put(operation, draft, at, sloppy ? null : undefined),
        ),
      );
  }

  for (const { name, in: place, schema } of operation.parameters ?? []) {
    const value = first.sample(schema, name);
    const sloppyValue = sloppyForm(name, schema, value);
    if (typeof sloppyValue !== 'string' || typeof value !== 'string') continue;
    forms.push(
      form(name, (_, draft, sloppy) => {
        const text = escaped(sloppy ? sloppyValue : value);
        if (place === 'path') draft.path[name] = text;
        else draft.query.push([name, text]);
      }),
    );
  }

  if (operation.requestBody)
    forms.push(
      form('byte-order mark', (_, draft, sloppy) => {
        if (sloppy) draft.body = Buffer.from(`\ufeff${toJson(draft.body)}\r\n`);
      }),
    );
  return forms;
}
