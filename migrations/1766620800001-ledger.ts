import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Ledger1766620800001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Room on each page lets a new balance be written without touching an index.
      CREATE TABLE wallets (
        player_id text COLLATE "C" NOT NULL CONSTRAINT wallets_player REFERENCES players,
        currency text COLLATE "C" NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        currency_decimals integer NOT NULL,
        balance bigint NOT NULL CONSTRAINT wallets_never_negative CHECK (balance >= 0),
        entry_count bigint NOT NULL,
        PRIMARY KEY (player_id, currency)
      ) WITH (fillfactor = 70);

      CREATE TABLE transfers (
        id text COLLATE "C" PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL CONSTRAINT transfers_player REFERENCES players,
        key_id text COLLATE "C" NOT NULL,
        type text NOT NULL,
        currency text COLLATE "C" NOT NULL,
        amount bigint NOT NULL,
        reference text COLLATE "C" NOT NULL,
        balance bigint NOT NULL,
        created_at timestamptz(3) NOT NULL
      );
      CREATE UNIQUE INDEX transfers_by_reference ON transfers (operator_id, reference);
      CREATE INDEX transfers_by_operator ON transfers (operator_id, created_at, id);
      CREATE INDEX transfers_by_player ON transfers (player_id, created_at, id);
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON transfers
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

      -- One row is both sides of a movement, so that neither can be written without the other.
      CREATE TABLE ledger_entries (
        id bigserial NOT NULL,
        at timestamptz(3) NOT NULL,
        amount bigint NOT NULL,
        balance_after bigint NOT NULL CONSTRAINT ledger_entries_never_negative CHECK (balance_after >= 0),
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        type text NOT NULL,
        round_id text COLLATE "C",
        bet_id text COLLATE "C",
        transfer_id text COLLATE "C",
        PRIMARY KEY (player_id, id)
      );
      CREATE INDEX ledger_entries_by_time ON ledger_entries (operator_id, at, id);
      CREATE INDEX ledger_entries_by_round ON ledger_entries (round_id);
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

      CREATE VIEW ledger_postings AS
        SELECT e.id AS entry_id, e.operator_id, e.at, e.currency, e.type, side.account, side.amount
        FROM ledger_entries e,
          LATERAL (VALUES
            (e.player_id, e.amount),
            (CASE WHEN e.transfer_id IS NULL THEN 'house' ELSE 'cashier' END, -e.amount)
          ) AS side (account, amount);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP VIEW ledger_postings; DROP TABLE ledger_entries, transfers, wallets;`);
  }
}
