import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { DatabaseMonitor } from '../../platform/database/database-monitor';
import { Log } from '../../platform/log';
import { Metrics } from '../../platform/metrics';
import { Repeater } from '../../platform/repeater';
import { WebhookClient } from './webhook-client';
import { longestLagSeconds } from './lag';
import { Sender } from './sender';
import type { WebhookKey } from './webhooks.entities';

const PAUSE_MS = 250;
const PAUSE_WITH_NO_WEBHOOKS_MS = 2000;
const MOST_SENDERS = 100;
/** While other webhooks wait for a sender, one that has run for so long gives way. */
const TERM_MS = 5000;
const VACUUM_EVERY_MS = 600_000;

/** Those that have waited longest come first. */
const DUE = `
  SELECT operator_id AS "operatorId", id FROM webhooks w
  WHERE status = 'active' AND leased_until <= $1 AND (
    redelivery IS NOT NULL
    OR next_index <= (SELECT max(log_index) FROM log_entries WHERE operator_id = w.operator_id)
    OR $1 >= (SELECT min(due_at) FROM webhook_retries WHERE operator_id = w.operator_id AND webhook_id = w.id))
  ORDER BY leased_until LIMIT ${MOST_SENDERS}`;
const ANY = `SELECT FROM webhooks WHERE status = 'active' LIMIT 1`;

/** Starts a sender for each webhook that has something due. Every instance runs one. */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly looking: Repeater;
  private readonly vacuuming: Repeater;
  private readonly running = new Map<string, { sender: Sender; startedMs: number; ended: Promise<void> }>();

  constructor(
    private readonly database: Database,
    private readonly monitor: DatabaseMonitor,
    private readonly client: WebhookClient,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    this.looking = new Repeater('starting webhook senders', log, () => this.look());
    // The embedded database has no autovacuum, and each retry leaves a dead row.
    this.vacuuming = new Repeater('clearing dead webhook rows', log, () =>
      database.query('VACUUM webhooks, webhook_retries').then(() => VACUUM_EVERY_MS),
    );
    metrics.gauge(
      'pitboss_webhook_lag_seconds',
      'Age of the oldest event that an active webhook has not delivered.',
      () => longestLagSeconds(database, database.clock.now()),
    );
  }

  onApplicationBootstrap(): void {
    this.wake();
    if (this.database.embedded) this.vacuuming.runWithin(VACUUM_EVERY_MS);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.looking.stop(), this.vacuuming.stop()]);
    await Promise.all([...this.running.values()].map(({ sender, ended }) => (sender.stop(), ended)));
  }

  wake(): void {
    this.looking.runWithin(0);
  }

  private async look(): Promise<number> {
    if (this.monitor.halted) return PAUSE_MS;
    const due = await this.database.query<WebhookKey>(DUE, [this.database.clock.date()]);
    for (const key of due) {
      if (this.running.has(key.id)) continue;
      if (this.running.size < MOST_SENDERS) this.start(key);
      else this.makeRoom();
    }
    return due.length > 0 || (await this.database.query(ANY)).length > 0
      ? PAUSE_MS
      : PAUSE_WITH_NO_WEBHOOKS_MS;
  }

  private start(key: WebhookKey): void {
    const { database, client, log } = this;
    const sender = new Sender(key, { database, client, log });
    const ended = sender
      .run()
      .catch((error: unknown) =>
        log.warn({ ...key, error }, 'a webhook sender failed, and another will take over'),
      )
      .finally(() => this.running.delete(key.id));
    this.running.set(key.id, { sender, startedMs: performance.now(), ended });
  }

  private makeRoom(): void {
    for (const { sender, startedMs } of this.running.values())
      if (performance.now() - startedMs > TERM_MS) sender.giveWay();
  }
}
