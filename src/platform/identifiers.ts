import { advisoryLock, type Sql, type Transaction } from './database/database';
import type { RequestWarning } from './warnings';

const PLUS_READ_AS_SPACE: RequestWarning = {
  code: 'plus_read_as_space',
  detail:
    'A + in a query stands for a space, and nothing is stored with that space. If you meant a plus sign, write %2B.',
};

/**
 * A column of the operator's own identifiers, such as references. Each is stored as it was first sent, and text
 * that differs from it only by the white space around it is the same one.
 */
export class Identifiers {
  private readonly spellings: string;

  /** The table needs a partial index on the trimmed column, as in `CONCURRENT_INDEXES`. */
  constructor(
    private readonly name: string,
    table: string,
    column: string,
  ) {
    const rows = `SELECT id, ${column} AS text, created_at FROM ${table} WHERE operator_id = $1`;
    this.spellings = `
      ${rows} AND ${column} = $2
      UNION ALL ${rows} AND trimmed(${column}) = $2 AND ${column} <> trimmed(${column})
      ORDER BY created_at, id`;
  }

  /** Makes all who write this identifier, in any spelling, take turns. */
  async lock(tx: Transaction, operatorId: string, text: string): Promise<void> {
    // The first release locks the text as it stands.
    for (const spelling of new Set([text.trim(), text]))
      await advisoryLock(tx, `${this.name} ${operatorId} ${spelling}`);
  }

  /** The ids of the rows that `text` names: the exact match alone, or else all, oldest first. The first release could store several. */
  async find(sql: Sql, operatorId: string, text: string): Promise<{ ids: string[]; exact: boolean }> {
    const rows = await sql.query<{ id: string; text: string }>(this.spellings, [operatorId, text.trim()]);
    const exact = rows.find((row) => row.text === text);
    return { ids: exact ? [exact.id] : rows.map(({ id }) => id), exact: exact !== undefined };
  }

  /** For a filter. `withPlus` is its text if each `+` in the URL was meant as itself, and null if it had none. */
  async search(
    sql: Sql,
    operatorId: string,
    text: string,
    withPlus: string | null,
  ): Promise<{ ids: string[]; warnings?: RequestWarning[] }> {
    const { ids, exact } = await this.find(sql, operatorId, text);
    if (exact || withPlus === null) return { ids };
    // Else ?externalId=+4915 would find the player 4915, though there is a +4915.
    const meantAnother = (await this.find(sql, operatorId, withPlus)).ids.length > 0;
    return { ids: meantAnother ? [] : ids, warnings: [PLUS_READ_AS_SPACE] };
  }
}
