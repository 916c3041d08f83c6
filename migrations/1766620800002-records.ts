import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Records1766620800002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- body is the signed text, except that a round's has "events":[] where the rows of moves belong.
      CREATE TABLE records (
        id bigserial PRIMARY KEY,
        operator_id text COLLATE "C" NOT NULL,
        type text NOT NULL,
        subject_id text COLLATE "C" NOT NULL,
        hash bytea NOT NULL,
        signature bytea NOT NULL,
        body text NOT NULL
      );
      CREATE INDEX records_by_subject ON records (subject_id);
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON records
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

      -- Ids commit out of order, so the appender cannot tail records by id: it empties this queue.
      CREATE TABLE unlogged_records (
        id bigserial NOT NULL,
        queued_at timestamptz(3) NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        record_ids bigint[] NOT NULL,
        PRIMARY KEY (operator_id, id)
      );
      CREATE FUNCTION queue_records() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO unlogged_records (queued_at, operator_id, record_ids)
        SELECT now(), operator_id, array_agg(id ORDER BY id) FROM written GROUP BY operator_id;
        RETURN NULL;
      END $$;
      CREATE TRIGGER queue_records AFTER INSERT ON records REFERENCING NEW TABLE AS written
        FOR EACH STATEMENT EXECUTE FUNCTION queue_records();

      -- subtree_hashes: the roots of the complete subtrees of 2, 4, 8... leaves that end at this leaf.
      CREATE TABLE log_entries (
        log_index bigint NOT NULL,
        record_id bigint NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        subtree_hashes bytea NOT NULL,
        PRIMARY KEY (operator_id, log_index)
      );
      CREATE UNIQUE INDEX log_entries_by_record ON log_entries (record_id);
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE log_entries, unlogged_records, records; DROP FUNCTION queue_records;`);
  }
}
