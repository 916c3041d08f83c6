import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The advice that players were given. */
export class Hints1766620800024 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- A decision's hint is the same each time, so it has one row. at is when it was first given.
      CREATE TABLE hints (
        operator_id text COLLATE "C" NOT NULL,
        round_id text COLLATE "C" NOT NULL,
        decision_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        action text NOT NULL,
        expected_values json NOT NULL,
        at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, round_id, decision_id)
      );
      CREATE TRIGGER refuse_old_program BEFORE INSERT ON hints
        FOR EACH ROW EXECUTE FUNCTION refuse_old_program();
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON hints
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE hints');
  }
}
