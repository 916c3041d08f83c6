import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What lets instances notice that the database has been rewound, or that a clock has stepped. */
export class History1766620800006 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Times here are milliseconds since 1970. The errors are of class 57, which every release answers with 503.
    await runner.query(`
      CREATE TABLE installation (
        id integer PRIMARY KEY CONSTRAINT installation_one_row CHECK (id = 1),
        clock_offset bigint NOT NULL,
        clock_set_at bigint NOT NULL,
        recovered_at bigint NOT NULL,
        halted boolean NOT NULL
      );
      INSERT INTO installation VALUES (1, 0, 0, 0, false);

      -- Each slot belongs to one instance, and counts the commits that it made through that slot.
      CREATE TABLE commit_marks (
        slot text COLLATE "C" PRIMARY KEY,
        count bigint NOT NULL,
        at bigint NOT NULL
      ) WITH (fillfactor = 20);

      CREATE FUNCTION database_ms() RETURNS bigint LANGUAGE sql AS $$
        SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint
      $$;

      CREATE FUNCTION marks_lost(marks json) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
      BEGIN
        RETURN EXISTS (
          SELECT FROM json_each_text(marks) AS m
          WHERE m.value::bigint > coalesce((SELECT count FROM commit_marks WHERE slot = m.key COLLATE "C"), 0));
      END $$;

      -- Begins each write, and returns the time. src/platform/database/commit-marks.ts makes its argument.
      CREATE FUNCTION begin_write(writer json) RETURNS timestamptz LANGUAGE plpgsql SET enable_seqscan = off AS $$
      DECLARE
        own_ms bigint := writer ->> 'nowMs';
        now_ms bigint;
        recovered bigint;
        key_id text := writer ->> 'signingKeyId';
      BEGIN
        IF key_id IS NOT NULL THEN
          PERFORM hold_signing_key(key_id);
        END IF;
        SELECT database_ms() + clock_offset, recovered_at INTO now_ms, recovered FROM installation WHERE id = 1;
        IF recovered <> (writer ->> 'recoveredAt')::bigint OR marks_lost(writer -> 'marks') THEN
          RAISE EXCEPTION 'The database has another history than this instance remembers' USING ERRCODE = '57V03';
        END IF;
        IF own_ms NOT BETWEEN now_ms - 5000 AND now_ms + 1500 THEN
          RAISE EXCEPTION 'The clocks of this instance and the database differ by % ms', own_ms - now_ms USING ERRCODE = '57V03';
        END IF;
        INSERT INTO commit_marks VALUES (writer ->> 'slot', (writer ->> 'count')::bigint, own_ms)
        ON CONFLICT (slot) DO UPDATE SET count = excluded.count, at = excluded.at;
        RETURN to_timestamp(now_ms / 1000.0);
      END $$;

      -- The halt binds the first release too, whose role has no right to a new table.
      GRANT SELECT ON installation TO PUBLIC;
      ALTER TABLE games ADD COLUMN halted boolean NOT NULL DEFAULT false;
      CREATE FUNCTION play_is_halted() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
      BEGIN
        RETURN (SELECT halted FROM installation) AND current_setting('pitboss.recovering', true) IS DISTINCT FROM 'on';
      END $$;
      CREATE FUNCTION refuse_while_halted() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'Play is halted until pitboss recover has run' USING ERRCODE = '57V02';
      END $$;
      CREATE TRIGGER refuse_while_halted BEFORE INSERT OR UPDATE OF version ON games
        FOR EACH ROW WHEN (NEW.halted OR play_is_halted()) EXECUTE FUNCTION refuse_while_halted();
      CREATE TRIGGER refuse_while_halted BEFORE INSERT ON transfers
        FOR EACH ROW WHEN (play_is_halted()) EXECUTE FUNCTION refuse_while_halted();

      -- A rewound game can reach the same version again, but not the same nonce.
      ALTER TABLE games ADD COLUMN nonce bigint NOT NULL DEFAULT 0;
      CREATE FUNCTION renew_nonce() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        NEW.nonce := floor(random() * 2 ^ 48);
        RETURN NEW;
      END $$;
      CREATE TRIGGER renew_nonce BEFORE UPDATE OF version ON games
        FOR EACH ROW WHEN (NEW.nonce = OLD.nonce) EXECUTE FUNCTION renew_nonce();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION renew_nonce, refuse_while_halted, play_is_halted, begin_write, marks_lost, database_ms CASCADE;
      ALTER TABLE games DROP COLUMN nonce, DROP COLUMN halted;
      DROP TABLE commit_marks, installation;
    `);
  }
}
