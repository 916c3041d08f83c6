import type { Sql } from '../platform/database/database';

/** The sites that may frame this operator's pages. An id that names no operator has none. */
export async function frameOriginsOf(sql: Sql, operatorId: string): Promise<string[]> {
  const [operator] = await sql.query<{ origins: string[] }>(
    'SELECT frame_origins AS origins FROM operators WHERE id = $1',
    [operatorId],
  );
  return operator?.origins ?? [];
}
