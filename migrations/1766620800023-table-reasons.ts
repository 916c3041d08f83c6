import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Why an admin changed a table. */
export class TableReasons1766620800023 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE table_versions ADD COLUMN reason text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE table_versions DROP COLUMN reason');
  }
}
