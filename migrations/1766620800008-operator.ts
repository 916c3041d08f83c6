import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Version 2, and what an operator sets for all its tables. */
export class Operator1766620800008 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE OR REPLACE FUNCTION newest_version() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 2';

      ALTER TABLE operators
        ADD COLUMN time_zone text NOT NULL DEFAULT 'UTC',
        ADD COLUMN frame_origins text[] NOT NULL DEFAULT '{}',
        ADD COLUMN hints boolean NOT NULL DEFAULT true,
        ADD COLUMN links json NOT NULL DEFAULT '{}',
        ADD COLUMN play text NOT NULL DEFAULT 'open',
        ADD COLUMN play_changed_at timestamptz(3);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE operators DROP COLUMN time_zone, DROP COLUMN frame_origins, DROP COLUMN hints, DROP COLUMN links,
        DROP COLUMN play, DROP COLUMN play_changed_at;
      CREATE OR REPLACE FUNCTION newest_version() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 1';
    `);
  }
}
