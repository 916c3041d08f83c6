import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';

export interface BatchRow {
  at: Date;
  id: string | number;
}

/**
 * Reads a table in the order of time and id, a batch at a time, holding no connection in between. The
 * statement takes the operator, the time and id to go on after, the time to stop before, and the limit.
 */
export async function* inBatches<Row extends BatchRow>(
  sql: Sql,
  statement: string,
  {
    operatorId,
    from,
    to,
    lowestId,
    size,
  }: Period & { operatorId: string; lowestId: BatchRow['id']; size: number },
): AsyncGenerator<Row[]> {
  let after: unknown[] = [from ?? '-infinity', lowestId];
  for (;;) {
    const rows = await sql.query<Row>(statement, [operatorId, ...after, to ?? 'infinity', size]);
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || rows.length < size) return;
    after = [last.at, last.id];
  }
}
