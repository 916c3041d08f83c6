import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['limit_changes', 'exclusions', 'time_zone_changes'];

/** Limits, exclusions, reality checks, and the least time between rounds. */
export class Protection1766620800012 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tables ADD COLUMN min_round_seconds integer NOT NULL DEFAULT 0;
      ALTER TABLE players
        ADD COLUMN excluded_until timestamptz(3),
        ADD COLUMN own_reality_check_seconds integer,
        ADD COLUMN operator_reality_check_seconds integer;
      ALTER TABLE sessions ADD COLUMN at_play_since timestamptz(3), ADD COLUMN last_deal_at timestamptz(3);

      -- number counts a player's changes from 1. A null amount lifts the limit.
      CREATE TABLE limit_changes (
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        number integer NOT NULL,
        id text COLLATE "C" NOT NULL,
        kind text NOT NULL,
        period text NOT NULL,
        currency text COLLATE "C" NOT NULL,
        amount bigint,
        set_by text NOT NULL,
        status text NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        effective_at timestamptz(3) NOT NULL,
        created_at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, player_id, number)
      );

      CREATE TABLE exclusions (
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        until timestamptz(3) NOT NULL,
        reason text,
        set_by text NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        created_at timestamptz(3) NOT NULL,
        PRIMARY KEY (operator_id, player_id, id)
      );

      CREATE TABLE time_zone_changes (
        operator_id text COLLATE "C" NOT NULL,
        number integer NOT NULL,
        at timestamptz(3) NOT NULL,
        former_zone text NOT NULL,
        PRIMARY KEY (operator_id, number)
      );

      -- Grows with each change to a player's limits, or to the zone that bounds their periods. Null if they never had one.
      CREATE FUNCTION limits_version(of_operator text, of_player text) RETURNS integer LANGUAGE plpgsql STABLE
      SET enable_seqscan = off AS $$
      DECLARE
        changes integer := (
          SELECT number FROM limit_changes WHERE operator_id = of_operator COLLATE "C" AND player_id = of_player COLLATE "C"
          ORDER BY number DESC LIMIT 1);
      BEGIN
        IF changes IS NULL THEN
          RETURN NULL;
        END IF;
        RETURN changes + (SELECT count(*) FROM time_zone_changes WHERE operator_id = of_operator COLLATE "C");
      END $$;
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
      DROP FUNCTION limits_version;
      DROP TABLE ${TABLES.join(', ')};
      ALTER TABLE sessions DROP COLUMN at_play_since, DROP COLUMN last_deal_at;
      ALTER TABLE players
        DROP COLUMN excluded_until, DROP COLUMN own_reality_check_seconds, DROP COLUMN operator_reality_check_seconds;
      ALTER TABLE tables DROP COLUMN min_round_seconds;
    `);
  }
}
