import { ResponseField, schema } from '../platform/openapi/response-field';
import type { Scope } from '../rollups/totals-view';

const unbounded = { ...schema.orNull(schema.time()), example: null };

/** Says whose report it is, of what period, and when it was made. */
export class HeadingDto {
  @ResponseField(schema.id('opr')) operatorId!: string;
  @ResponseField(schema.text('Grand Casino')) operatorName!: string;
  @ResponseField(schema.text('Europe/Malta'), "The operator's zone when the report was made.")
  timeZone!: string;
  @ResponseField(unbounded, 'The start of the period. Null for the beginning.') from!: string | null;
  @ResponseField(unbounded, 'The end of the period. Null for now.') to!: string | null;
  @ResponseField(schema.time(), 'When the report was made.') at!: string;
}

export function headingOf({ from, to, ...operator }: Scope, at: Date): HeadingDto {
  return {
    ...operator,
    from: from?.toISOString() ?? null,
    to: to?.toISOString() ?? null,
    at: at.toISOString(),
  };
}
