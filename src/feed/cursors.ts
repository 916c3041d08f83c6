import type { Sql } from '../platform/database/database';

/**
 * A cursor names a place in the log: how many entries lie before it, and the hash of the last of them. A restored
 * log reaches the same size again, but never with that hash. An event's id is the cursor just after it.
 */
export const CURSOR_FORM = /^evt_(\d{12})_[0-9a-f]{24}$/;

/** An SQL expression for a cursor's part of the hash of the record `r`. */
export const HASH_OF_RECORD = `encode(substring(r.hash FOR 12), 'hex')`;

const START = cursorOf(0, '0'.repeat(24));

const HASH_AT = `
  SELECT (SELECT ${HASH_OF_RECORD} FROM records r WHERE r.operator_id = $1 AND r.id = e.record_id) AS hash
  FROM log_entries e WHERE e.operator_id = $1 AND e.log_index = $2`;

export function cursorOf(position: number, hash: string): string {
  return `evt_${String(position).padStart(12, '0')}_${hash}`;
}

/** The index of the first entry after the cursor. */
export function positionOf(cursor: string): number {
  return Number(CURSOR_FORM.exec(cursor)?.[1]);
}

/** Null if the log is not that long. */
export async function cursorAt(sql: Sql, operatorId: string, position: number): Promise<string | null> {
  if (position === 0) return START;
  const [entry] = await sql.query<{ hash: string | null }>(HASH_AT, [operatorId, position - 1]);
  return entry ? cursorOf(position, entry.hash ?? '0'.repeat(24)) : null;
}

export async function isInLog(sql: Sql, operatorId: string, cursor: string): Promise<boolean> {
  return (await cursorAt(sql, operatorId, positionOf(cursor))) === cursor;
}
