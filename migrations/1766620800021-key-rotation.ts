import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Lets the keys be replaced while instances run. Each write holds the lock "pitboss keys" shared, and a rotation holds
 * it alone. So all that the old key signed is committed before the rotation, and all that the new one signs after it.
 */
export class KeyRotation1766620800021 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE keyring ADD COLUMN retired_at timestamptz(3);
      ALTER TABLE installation ADD COLUMN old_secret_seen_at bigint NOT NULL DEFAULT 0;

      -- Called by begin_write. The key stays current until the transaction ends.
      CREATE FUNCTION hold_signing_key(key_id text) RETURNS void LANGUAGE plpgsql AS $$
      BEGIN
        PERFORM pg_advisory_xact_lock_shared(hashtextextended('pitboss keys', 0));
        -- A stricter isolation, as behind a pooler, reads from before the wait. This then fails if a rotation came in it.
        IF current_setting('transaction_isolation') <> 'read committed' THEN
          PERFORM FROM installation WHERE id = 1 FOR SHARE;
        END IF;
        IF NOT EXISTS (SELECT FROM keyring WHERE id = key_id COLLATE "C" AND retired_at IS NULL) THEN
          RAISE EXCEPTION 'The signing key of this instance has been replaced' USING ERRCODE = '57V03';
        END IF;
      END $$;

      -- The first release would go on signing with the key that it started with, in a later operator's log too.
      CREATE FUNCTION fence_new_operator() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        PERFORM pg_advisory_xact_lock_shared(hashtextextended('pitboss keys', 0));
        IF EXISTS (SELECT FROM keyring WHERE retired_at IS NOT NULL) THEN
          NEW.least_version := greatest(NEW.least_version, 2);
        END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER fence_new_operator BEFORE INSERT ON operators FOR EACH ROW EXECUTE FUNCTION fence_new_operator();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION hold_signing_key, fence_new_operator CASCADE;
      ALTER TABLE installation DROP COLUMN old_secret_seen_at;
      ALTER TABLE keyring DROP COLUMN retired_at;
    `);
  }
}
