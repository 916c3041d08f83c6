import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['rollup_progress', 'rollup_minutes', 'table_totals', 'player_totals'];

/** Sums of finished rounds, for reports. They start empty, and are filled from the Merkle log in the background. */
export class Rollups1766620800017 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Room on each page lets a sum be raised without touching an index.
    await runner.query(`
      CREATE TABLE rollup_progress (
        operator_id text COLLATE "C" PRIMARY KEY,
        next_index bigint NOT NULL,
        time_zone text NOT NULL,
        days_from date
      );

      CREATE TABLE rollup_minutes (
        starts_at timestamptz(3) NOT NULL,
        first_opened_at timestamptz(3) NOT NULL,
        first_index bigint NOT NULL,
        last_index bigint NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        PRIMARY KEY (operator_id, starts_at)
      ) WITH (fillfactor = 90);

      CREATE TABLE table_totals (
        starts_at timestamptz(3) NOT NULL,
        rounds bigint NOT NULL,
        bets bigint NOT NULL,
        table_version integer NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        span text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        ending text COLLATE "C" NOT NULL,
        kind text COLLATE "C" NOT NULL,
        wagered numeric NOT NULL,
        wagered_squared numeric NOT NULL,
        staked numeric NOT NULL,
        returned numeric NOT NULL,
        PRIMARY KEY (operator_id, span, starts_at, table_id, table_version, currency, ending, kind)
      ) WITH (fillfactor = 80);

      CREATE TABLE player_totals (
        starts_at timestamptz(3) NOT NULL,
        rounds bigint NOT NULL,
        voids bigint NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        span text COLLATE "C" NOT NULL,
        player_id text COLLATE "C" NOT NULL,
        table_id text COLLATE "C" NOT NULL,
        currency text COLLATE "C" NOT NULL,
        staked numeric NOT NULL,
        returned numeric NOT NULL,
        PRIMARY KEY (operator_id, span, starts_at, player_id, table_id, currency)
      ) WITH (fillfactor = 80);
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
