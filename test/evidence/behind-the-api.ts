import type { App } from '../support';

/** Changes an append-only table as only its owner can, by switching the guard off. */
export async function alter(casino: App, table: string, statement: string, values: unknown[] = []) {
  await casino.sql(`ALTER TABLE ${table} DISABLE TRIGGER append_only`);
  try {
    const changed = await casino.write(`${statement} RETURNING 1`, values);
    expect(changed.length).toBeGreaterThan(0);
  } finally {
    await casino.sql(`ALTER TABLE ${table} ENABLE TRIGGER append_only`);
  }
}

/** Replaces a piece of a round's stored events. */
export function alterEvents(casino: App, round, from: string, to: string) {
  const statement = `UPDATE moves SET events = replace(events::text, $2, $3)::json WHERE round_id = $1 AND strpos(events::text, $2) > 0`;
  return alter(casino, 'moves', statement, [round.id, from, to]);
}

/** Lengthens the log cheaply, in one commit, with copies of its first record: a key's, which stands by itself. */
export function writeCopies(casino: App, count: number) {
  return casino.sql(
    `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
     SELECT operator_id, type, subject_id, hash, signature, body
     FROM (SELECT * FROM records ORDER BY id LIMIT 1) AS first, generate_series(1, $1)`,
    [count],
  );
}
