import { StartError } from '../start-error';
import type { Database, Sql } from './database';

const BATCH_ROWS = 1000;
const COPY_LIMIT_MS = 6 * 3600_000;

/** Rows travel as text, which every version of PostgreSQL reads. Both sides must write it alike. */
const SETTINGS = `
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL bytea_output = 'hex'; SET LOCAL extra_float_digits = 1`;

// All is read from the catalog, so that the tables of later migrations are copied too. Names come quoted.
const TABLES = `
  SELECT quote_ident(c.relname) AS name,
    string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attgenerated = '') AS columns
  FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
  WHERE c.relkind = 'r' AND c.relnamespace = current_schema()::regnamespace
  GROUP BY c.relname ORDER BY c.relname`;

const SEQUENCES = `
  SELECT quote_ident(sequencename) AS name, last_value::text AS value
  FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL`;

/** Triggers would act on the rows a second time, and foreign keys would ask for an order of the tables. */
const GUARDS = `
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname) AS lift,
    format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
      CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, tgname) AS restore
  FROM pg_trigger WHERE tgrelid = ANY ($1::regclass[]) AND NOT tgisinternal AND tgenabled <> 'D'
  UNION ALL
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE conrelid = ANY ($1::regclass[]) AND contype = 'f'`;

interface StoredTable {
  name: string;
  columns: string;
}

/** Copies every row and sequence into an unused database with the same migrations, all or none. Gives each table's count. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  const copy = async (from: Sql, to: Sql) => {
    for (const side of [from, to]) await side.query(SETTINGS);
    await assertSameMigrations(from, to);
    const tables = await from.query<StoredTable>(TABLES);
    const names = tables.map((table) => table.name);
    await to.query(`LOCK TABLE ${names.join(', ')}`);
    await assertUnused(to);

    const guards = await to.query<{ lift: string; restore: string }>(GUARDS, [names]);
    for (const { lift } of guards) await to.query(lift);
    // A migration may have written rows of its own, which the source has too.
    await to.query(`TRUNCATE ${names.join(', ')}`);
    const counts: Record<string, number> = {};
    for (const table of tables) counts[table.name] = await copyTable(from, to, table);
    for (const { name, value } of await from.query<{ name: string; value: string }>(SEQUENCES)) {
      await to.query('SELECT setval($1, $2)', [name, value]);
    }
    for (const { restore } of guards) await to.query(restore);
    await to.query(`ANALYZE ${names.join(', ')}`);
    return counts;
  };
  return source.plainTransaction((from) => target.plainTransaction((to) => copy(from, to), COPY_LIMIT_MS));
}

/** The keyring is filled by the first start, before anything else is written. */
export async function assertUnused(database: Sql): Promise<void> {
  const migrated = await database.query(`SELECT WHERE to_regclass('keyring') IS NOT NULL`);
  if (migrated.length === 0 || (await database.query('SELECT FROM keyring')).length === 0) return;
  throw new StartError(
    'The database at DATABASE_URL has been used by Pitboss already. Name a new, empty one. Nothing was copied.',
  );
}

async function assertSameMigrations(from: Sql, to: Sql): Promise<void> {
  const namesIn = async (side: Sql) =>
    (await side.query<{ name: string }>('SELECT name FROM migrations')).map(({ name }) => name);
  const [here, there] = [await namesIn(from), await namesIn(to)];
  const odd = [...here, ...there].find((name) => !here.includes(name) || !there.includes(name));
  if (!odd) return;
  throw new StartError(
    `Only one of the two databases has the migration ${odd}. Run the newer Pitboss that made it. Nothing was copied.`,
  );
}

async function copyTable(from: Sql, to: Sql, { name, columns }: StoredTable): Promise<number> {
  const insert = `INSERT INTO ${name} (${columns}) OVERRIDING SYSTEM VALUE SELECT ${columns} FROM unnest($1::${name}[])`;
  await from.query(`DECLARE copied NO SCROLL CURSOR FOR SELECT (t.*)::text AS row FROM ONLY ${name} t`);
  for (;;) {
    const batch = await from.query<{ row: string }>(`FETCH ${BATCH_ROWS} FROM copied`);
    if (batch.length === 0) break;
    await to.query(insert, [batch.map(({ row }) => row)]);
  }
  await from.query('CLOSE copied');

  const [sent, stored] = [await summarise(from, name), await summarise(to, name)];
  if (sent && sent.count === stored?.count && sent.checksum === stored.checksum) return sent.count;
  throw new StartError(`The table ${name} reads differently at DATABASE_URL. Nothing was copied.`);
}

/** The checksum is a sum, so that the order of the rows does not matter. */
async function summarise(side: Sql, table: string) {
  const hash = `encode(sha256(convert_to((t.*)::text, 'UTF8')), 'hex')`;
  const [summary] = await side.query<{ count: number; checksum: string | null }>(
    `SELECT count(*), sum(('x' || left(${hash}, 16))::bit(64)::bigint)::text AS checksum FROM ONLY ${table} t`,
  );
  return summary;
}
