import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Who is who: operators and their keys, currencies, tables and players. */
export class Accounts1766620800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP USING ERRCODE = 'restrict_violation';
      END $$;

      CREATE TABLE keyring (
        id text COLLATE "C" PRIMARY KEY,
        purpose text NOT NULL,
        public_key bytea,
        wrapped bytea NOT NULL,
        created_at timestamptz(3) NOT NULL
      );

      CREATE TABLE operators (
        id text COLLATE "C" PRIMARY KEY,
        name text NOT NULL,
        created_at timestamptz(3) NOT NULL
      );

      CREATE TABLE api_keys (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL CONSTRAINT api_keys_operator REFERENCES operators,
        role text NOT NULL,
        name text NOT NULL,
        secret_hash bytea NOT NULL,
        created_at timestamptz(3) NOT NULL,
        revoked_at timestamptz(3)
      );
      CREATE UNIQUE INDEX api_keys_by_secret ON api_keys (secret_hash);

      CREATE TABLE currencies (
        operator_id text COLLATE "C" NOT NULL CONSTRAINT currencies_operator REFERENCES operators,
        code text NOT NULL,
        decimals integer NOT NULL,
        PRIMARY KEY (operator_id, code)
      );

      CREATE TABLE tables (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL CONSTRAINT tables_operator REFERENCES operators,
        version integer NOT NULL,
        name text NOT NULL,
        currency text NOT NULL,
        currency_decimals integer NOT NULL,
        min_bet bigint NOT NULL,
        max_bet bigint NOT NULL,
        bet_step bigint NOT NULL,
        preset text NOT NULL,
        rules json NOT NULL,
        seating text NOT NULL,
        mode text NOT NULL,
        status text NOT NULL,
        betting_seconds integer NOT NULL,
        decision_seconds integer NOT NULL,
        created_at timestamptz(3) NOT NULL,
        updated_at timestamptz(3) NOT NULL
      );
      CREATE INDEX tables_by_operator ON tables (operator_id, created_at, id);

      CREATE TABLE table_versions (
        table_id text COLLATE "C" NOT NULL CONSTRAINT table_versions_table REFERENCES tables,
        version integer NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        at timestamptz(3) NOT NULL,
        settings json NOT NULL,
        PRIMARY KEY (table_id, version)
      );
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON table_versions
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

      CREATE TABLE players (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL CONSTRAINT players_operator REFERENCES operators,
        external_id text COLLATE "C" NOT NULL,
        display_name text,
        status text NOT NULL,
        created_at timestamptz(3) NOT NULL
      );
      CREATE UNIQUE INDEX players_by_external_id ON players (operator_id, external_id);
      CREATE INDEX players_by_operator ON players (operator_id, created_at, id);

      CREATE TABLE idempotency_records (
        key_hash uuid PRIMARY KEY,
        request_hash uuid NOT NULL,
        created_at timestamptz(3) NOT NULL,
        balance bigint,
        operator_id text COLLATE "C" NOT NULL,
        answer text
      );
      CREATE INDEX idempotency_records_by_age ON idempotency_records (created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE idempotency_records, players, table_versions, tables, currencies, api_keys, operators, keyring;
      DROP FUNCTION refuse_change;
    `);
  }
}
