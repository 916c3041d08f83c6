import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['adjustments', 'player_reasons'];

const postingsWith = (otherSide: string) => `
  CREATE OR REPLACE VIEW ledger_postings AS
    SELECT e.id AS entry_id, e.operator_id, e.at, e.currency, e.type, side.account, side.amount
    FROM ledger_entries e, LATERAL (VALUES (e.player_id, e.amount), (${otherSide}, -e.amount)) AS side (account, amount)`;
const HOUSE_OR_CASHIER = `WHEN e.transfer_id IS NULL THEN 'house' ELSE 'cashier'`;

/** Corrections of balances, and the reasons that staff give for blocks and erasures. */
export class Adjustments1766620800013 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- amount is signed, from the player's side.
      CREATE TABLE adjustments (
        operator_id text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        amount bigint NOT NULL,
        reference text COLLATE "C" NOT NULL,
        reason text NOT NULL,
        round_id text COLLATE "C",
        balance bigint NOT NULL,
        created_at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, id)
      );
      CREATE UNIQUE INDEX adjustments_by_reference ON adjustments (operator_id, reference);
      CREATE INDEX adjustments_by_trimmed_reference ON adjustments (operator_id, trimmed(reference))
        WHERE reference <> trimmed(reference);
      CREATE INDEX adjustments_by_time ON adjustments (operator_id, created_at, id);
      CREATE INDEX adjustments_by_player ON adjustments (operator_id, player_id, created_at, id);

      -- The signed record tells what was done, by whom and when. It may hold no free text, so that stands here.
      CREATE TABLE player_reasons (
        operator_id text COLLATE "C" NOT NULL,
        record_id bigint NOT NULL,
        reason text NOT NULL,
        PRIMARY KEY (operator_id, record_id)
      );

      ALTER TABLE ledger_entries ADD COLUMN adjustment_id text COLLATE "C";
      ${postingsWith(`CASE WHEN e.type = 'adjustment' THEN 'adjustments' ${HOUSE_OR_CASHIER} END`)};
    `);
    for (const table of TABLES) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program();
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ${table}
          FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${postingsWith(`CASE ${HOUSE_OR_CASHIER} END`)};
      ALTER TABLE ledger_entries DROP COLUMN adjustment_id;
      DROP TABLE ${TABLES.join(', ')};
    `);
  }
}
