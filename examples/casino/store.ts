import { PGlite } from '@electric-sql/pglite';

/** PostgreSQL inside this process, so that there is nothing to set up. The SQL is also right for a server. */
export type Store = PGlite;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS players (
    id text PRIMARY KEY,
    cookie text NOT NULL UNIQUE,
    balance bigint NOT NULL CHECK (balance >= 0)
  );
  CREATE TABLE IF NOT EXISTS wallet_tokens (
    token text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    expires_at timestamptz NOT NULL
  );
  CREATE TABLE IF NOT EXISTS transactions (
    id text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    type text NOT NULL,
    round_id text,
    debit_id text UNIQUE,
    change bigint NOT NULL,
    at timestamptz NOT NULL DEFAULT now()
  );
  CREATE TABLE IF NOT EXISTS results (
    player_id text NOT NULL,
    round_id text NOT NULL,
    net bigint NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (player_id, round_id)
  );
  CREATE TABLE IF NOT EXISTS settings (name text PRIMARY KEY, value text NOT NULL);`;

export async function openStore(folder: string): Promise<Store> {
  const store = await PGlite.create(folder);
  await store.exec(SCHEMA);
  return store;
}

/** A value that `make` gives at the first start, and that later starts find again. */
export async function kept(
  store: Store,
  name: string,
  make: () => string | Promise<string>,
): Promise<string> {
  const { rows } = await store.query<{ value: string }>('SELECT value FROM settings WHERE name = $1', [name]);
  if (rows[0]) return rows[0].value;
  const value = await make();
  await store.query('INSERT INTO settings VALUES ($1, $2)', [name, value]);
  return value;
}
