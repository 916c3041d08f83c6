import type { Sql } from '../platform/database/database';
import { ResponseField, schema } from '../platform/openapi/response-field';
import type { Period } from '../platform/period';

const unbounded = schema.usuallyNull(schema.time());

/** Says whose report it is, of what period, and when it was made. */
export class HeadingDto {
  @ResponseField(schema.id('opr')) operatorId!: string;
  @ResponseField(schema.text('Grand Casino')) operatorName!: string;
  @ResponseField(schema.text('Europe/Malta'), "The operator's zone when the report was made.")
  timeZone!: string;
  @ResponseField(unbounded, 'The start of the period. Null for the beginning.') from!: string | null;
  @ResponseField(unbounded, 'The end of the period. Null for now.') to!: string | null;
  @ResponseField(schema.time(), 'When the report was begun. Play goes on meanwhile.') at!: string;
}

export async function headingOf(
  sql: Sql,
  operatorId: string,
  { from, to }: Period,
  at: Date,
): Promise<HeadingDto> {
  const [operator] = await sql.query<Pick<HeadingDto, 'operatorName' | 'timeZone'>>(
    'SELECT name AS "operatorName", time_zone AS "timeZone" FROM operators WHERE id = $1',
    [operatorId],
  );
  return {
    operatorId,
    ...operator!,
    from: from?.toISOString() ?? null,
    to: to?.toISOString() ?? null,
    at: at.toISOString(),
  };
}
