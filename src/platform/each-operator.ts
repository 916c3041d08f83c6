import type { Sql } from './database/database';

/**
 * Does background work for each operator whose `id` a statement selects, one after another. One operator's damaged
 * rows must not hold up the others', so the first failure is thrown only when all have had their turn.
 */
export async function forEachOperator<Result>(
  sql: Sql,
  statement: string,
  work: (operatorId: string) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  for (const { id } of await sql.query<{ id: string }>(statement)) {
    try {
      results.push(await work(id));
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  return results;
}
