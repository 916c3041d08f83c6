import type { MigrationInterface, QueryRunner } from 'typeorm';

/** When a key stops opening anything, and when it was last used. */
export class KeyExpiry1766620800016 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE api_keys ADD COLUMN expires_at timestamptz(3), ADD COLUMN retired_by_key_id text COLLATE "C";

      -- Apart from api_keys, so that writing in the background never holds up a revocation.
      CREATE TABLE key_uses (
        operator_id text COLLATE "C" NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, key_id)
      );
      CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON key_uses
        FOR EACH ROW EXECUTE FUNCTION refuse_old_program();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE key_uses; ALTER TABLE api_keys DROP COLUMN expires_at, DROP COLUMN retired_by_key_id',
    );
  }
}
