import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['erased_ids', 'carried_usage'];

/** Erased players, and what carries their protection over to a new player with the same external id. */
export class Erasure1766620800015 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD COLUMN erased_at timestamptz(3);

      CREATE TABLE erased_ids (
        operator_id text COLLATE "C" NOT NULL,
        hash bytea NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        PRIMARY KEY (operator_id, hash, player_id)
      );

      CREATE TABLE carried_usage (
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        kind text NOT NULL,
        period text NOT NULL,
        used bigint NOT NULL,
        until timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, player_id, currency, kind, period)
      );
    `);
    for (const table of TABLES) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE ${TABLES.join(', ')}; ALTER TABLE players DROP COLUMN erased_at`);
  }
}
