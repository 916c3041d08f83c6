import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['review_progress', 'player_watches', 'player_stretches'];

/** What surveillance has seen of each player. It starts empty, and is filled from the Merkle log in the background. */
export class Surveillance1766620800018 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // No index holds a column that changes, and pages keep room, so most updates touch no index.
    await runner.query(`
      CREATE TABLE review_progress (
        operator_id text COLLATE "C" PRIMARY KEY,
        next_index bigint NOT NULL,
        unread_rounds bigint NOT NULL,
        cursor text NOT NULL
      );

      CREATE TABLE player_watches (
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        watch json NOT NULL,
        PRIMARY KEY (operator_id, player_id, table_id)
      ) WITH (fillfactor = 50);

      CREATE TABLE player_stretches (
        first_at timestamptz(3) NOT NULL,
        last_at timestamptz(3) NOT NULL,
        staked bigint NOT NULL,
        returned bigint NOT NULL,
        number integer NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        sums double precision[] NOT NULL,
        observations text NOT NULL,
        PRIMARY KEY (operator_id, player_id, table_id, number)
      ) WITH (fillfactor = 70);
      CREATE INDEX player_stretches_by_time ON player_stretches (operator_id, first_at);
      -- Its rows change so often that it is analysed every minute, and nothing searches by these.
      ALTER TABLE player_stretches ALTER sums SET STATISTICS 0, ALTER observations SET STATISTICS 0;
    `);
    for (const table of TABLES) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE ${TABLES.join(', ')}`);
  }
}
