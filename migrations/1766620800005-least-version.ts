import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Every transaction that changes anything of an operator's writes to one of these. A move's other rows go with its game's. */
const GUARDED = ['players', 'tables', 'games', 'transfers', 'currencies', 'api_keys'];

/**
 * Makes the database refuse an operator's writes from a program that is too old for what the operator uses.
 * A program names its version in the setting pitboss.version. The first release names none, and is version 1.
 */
export class LeastVersion1766620800005 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // The class of the error, 57, makes the first release answer 503, so that clients try another instance.
    await runner.query(`
      ALTER TABLE operators ADD COLUMN least_version integer NOT NULL DEFAULT 1;

      -- The migration that comes with a new version replaces this.
      CREATE FUNCTION newest_version() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 1';

      CREATE FUNCTION refuse_old_program() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        program integer := coalesce(nullif(current_setting('pitboss.version', true), '')::integer, 1);
        needed integer;
      BEGIN
        IF program >= newest_version() THEN
          RETURN NEW;
        END IF;
        -- A rotation of the keys raises every operator's version, under this one lock.
        PERFORM pg_advisory_xact_lock_shared(hashtextextended('pitboss keys', 0));
        PERFORM pg_advisory_xact_lock_shared(hashtextextended('pitboss version ' || NEW.operator_id, 0));
        SELECT least_version INTO needed FROM operators WHERE id = NEW.operator_id;
        IF program < needed THEN
          RAISE EXCEPTION 'Operator % needs a Pitboss that knows format version %, and this one knows only %',
            NEW.operator_id, needed, program
            USING ERRCODE = '57V01', HINT = 'Upgrade it. To write by hand, first SET pitboss.version = ' || needed || '.';
        END IF;
        RETURN NEW;
      END $$;
    `);
    for (const table of GUARDED) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP FUNCTION refuse_old_program, newest_version CASCADE; ALTER TABLE operators DROP COLUMN least_version',
    );
  }
}
