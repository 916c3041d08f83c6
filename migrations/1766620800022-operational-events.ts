import type { MigrationInterface, QueryRunner } from 'typeorm';

const GUARDED = ['operational_events', 'large_win_watches'];

/** Failed sign-ins, outages and large wins. None of it is signed. */
export class OperationalEvents1766620800022 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- operator_id is empty for an event of the whole installation. A row may stand for count events that are alike.
      CREATE TABLE operational_events (
        operator_id text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        type text COLLATE "C" NOT NULL,
        at timestamptz(3) NOT NULL,
        until timestamptz(3) NOT NULL,
        count bigint NOT NULL,
        details json NOT NULL,
        PRIMARY KEY (operator_id, id)
      );
      CREATE INDEX operational_events_by_type ON operational_events (operator_id, type, at, id);

      -- next_index is how far the operator's log has been searched.
      CREATE TABLE large_win_watches (
        operator_id text COLLATE "C" PRIMARY KEY,
        thresholds json NOT NULL,
        next_index bigint NOT NULL
      );

      -- One row: when an instance could last take play. It is null until the first one has run.
      CREATE TABLE heartbeat (
        single boolean PRIMARY KEY CONSTRAINT heartbeat_one_row CHECK (single),
        at timestamptz(3)
      );
      INSERT INTO heartbeat VALUES (true, NULL);
    `);
    for (const table of GUARDED) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE heartbeat, ${GUARDED.join(', ')}`);
  }
}
