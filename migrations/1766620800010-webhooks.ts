import type { MigrationInterface, QueryRunner } from 'typeorm';

const GUARDED = ['webhook_retries', 'webhooks'];

/** A webhook is a cursor on its operator's Merkle log. No event is copied, and no body is stored. */
export class Webhooks1766620800010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Each event before next_index is delivered, or is in webhook_retries.
      CREATE TABLE webhooks (
        operator_id text COLLATE "C" NOT NULL CONSTRAINT webhooks_operator REFERENCES operators,
        id text COLLATE "C" NOT NULL,
        url text NOT NULL,
        types json,
        status text NOT NULL,
        secrets json NOT NULL,
        created_at timestamptz(3) NOT NULL,
        next_index bigint NOT NULL,
        redelivery json,
        lease text,
        leased_until timestamptz(3) NOT NULL,
        failures integer NOT NULL,
        failing_since timestamptz(3),
        last_error text,
        last_error_at timestamptz(3),
        last_delivered_at timestamptz(3),
        abandoned bigint NOT NULL,
        PRIMARY KEY (operator_id, id)
      ) WITH (fillfactor = 50);

      CREATE TABLE webhook_retries (
        log_index bigint NOT NULL,
        event_at timestamptz(3) NOT NULL,
        first_failed_at timestamptz(3) NOT NULL,
        due_at timestamptz(3) NOT NULL,
        attempts integer NOT NULL,
        operator_id text COLLATE "C" NOT NULL,
        webhook_id text COLLATE "C" NOT NULL,
        PRIMARY KEY (operator_id, webhook_id, log_index)
      );
      CREATE INDEX webhook_retries_by_due_time ON webhook_retries (operator_id, webhook_id, due_at);
    `);
    for (const table of GUARDED) {
      await runner.query(`
        CREATE TRIGGER refuse_old_program BEFORE INSERT OR UPDATE ON ${table}
          FOR EACH ROW EXECUTE FUNCTION refuse_old_program()`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE ${GUARDED.join(', ')}`);
  }
}
