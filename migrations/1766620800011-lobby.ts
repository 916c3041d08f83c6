import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Play money, and what guests are given of it. */
export class Lobby1766620800011 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE currencies ADD COLUMN play_money boolean NOT NULL DEFAULT false, ADD COLUMN guest_balance bigint`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE currencies DROP COLUMN play_money, DROP COLUMN guest_balance');
  }
}
