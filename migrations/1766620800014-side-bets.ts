import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The side bets that tables offer, and what each round staked on them. */
export class SideBets1766620800014 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tables ADD COLUMN side_bets json NOT NULL DEFAULT '[]';

      -- One row for each kind that a round's bets had, written when the round finishes.
      -- These sums are not part of those in rounds, which are the main game's.
      CREATE TABLE round_side_bets (
        finished_at timestamptz(3) NOT NULL,
        staked bigint NOT NULL,
        returned bigint NOT NULL,
        bets integer NOT NULL,
        table_version integer NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        round_id text COLLATE "C" NOT NULL,
        kind text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        status text NOT NULL,
        PRIMARY KEY (operator_id, round_id, kind)
      );
      CREATE INDEX round_side_bets_by_table ON round_side_bets (operator_id, table_id, finished_at);
      CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON round_side_bets
        FOR EACH ROW EXECUTE FUNCTION refuse_old_program();
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON round_side_bets
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE round_side_bets; ALTER TABLE tables DROP COLUMN side_bets');
  }
}
