import type { MigrationInterface, QueryRunner } from 'typeorm';

const GUARDED = ['operator_wallets', 'operator_balances', 'wallet_transactions'];

/** Tables that stake from the operator's own wallet, and the calls that Pitboss makes to it. */
export class OperatorWallet1766620800009 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tables ADD COLUMN funding text NOT NULL DEFAULT 'pitboss';
      ALTER TABLE sessions ADD COLUMN sealed_wallet_token text;

      CREATE TABLE operator_wallets (
        operator_id text COLLATE "C" PRIMARY KEY CONSTRAINT operator_wallets_operator REFERENCES operators,
        url text NOT NULL,
        timeout_ms integer NOT NULL,
        secrets json NOT NULL
      );

      -- The wallet's last word on each balance.
      CREATE TABLE operator_balances (
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        balance bigint NOT NULL,
        heard_at timestamptz(3) NOT NULL,
        changed_at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, player_id, currency)
      ) WITH (fillfactor = 70);

      -- Every debit, credit and rollback. The pending credits and rollbacks are the outbox.
      CREATE TABLE wallet_transactions (
        created_at timestamptz(3) NOT NULL,
        due_at timestamptz(3),
        leased_until timestamptz(3),
        amount bigint NOT NULL,
        refunded bigint NOT NULL,
        balance bigint,
        attempts integer NOT NULL,
        round_closed boolean NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        type text NOT NULL,
        status text NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        session_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        round_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        reason text,
        debit_id text COLLATE "C",
        sealed_wallet_token text,
        last_error text,
        closed_key_id text COLLATE "C",
        closed_reason text,
        PRIMARY KEY (operator_id, id)
      ) WITH (fillfactor = 90);
      -- Every row meets the first three conditions. They keep each index to the statements that name its column:
      -- a plan that was made while the table was small would take any of them, and scan all of an operator's rows.
      CREATE INDEX wallet_transactions_by_time ON wallet_transactions (operator_id, created_at, id)
        WHERE created_at IS NOT NULL;
      CREATE INDEX wallet_transactions_by_player ON wallet_transactions (operator_id, player_id, created_at)
        WHERE player_id IS NOT NULL;
      CREATE INDEX wallet_transactions_by_round ON wallet_transactions (operator_id, round_id) WHERE round_id IS NOT NULL;
      CREATE INDEX wallet_transactions_pending ON wallet_transactions (operator_id, player_id) WHERE status = 'pending';
      CREATE INDEX wallet_transactions_held ON wallet_transactions (operator_id) WHERE status = 'held';
    `);
    for (const table of GUARDED) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE ${GUARDED.join(', ')};
      ALTER TABLE sessions DROP COLUMN sealed_wallet_token;
      ALTER TABLE tables DROP COLUMN funding;
    `);
  }
}
