import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, Database } from '../../platform/database/database';
import type { Log } from '../../platform/log';
import { Backlog, isDown } from './backlog';
import type { WebhookClient } from './webhook-client';
import type { Delivery } from './lane';
import { inOutage, saveProgress, takeLease, type Result } from './progress';
import type { Webhook, WebhookKey } from './webhooks.entities';

const PAUSE_MS = 250;
const PAUSE_WHEN_BEHIND_MS = 100;
const PAUSE_WHEN_DOWN_MS = 1000;

export interface SenderTools {
  database: Database;
  client: WebhookClient;
  log: Log;
}

/**
 * Delivers one webhook's events, under a lease, until none is due. A few times a second it saves what has ended and
 * reads more, and the calls go on meanwhile with no connection held. If it dies, what it had not saved is sent again.
 */
export class Sender {
  private readonly stopping = new AbortController();
  private results: Result[] = [];
  private givingWay = false;
  private webhook!: Webhook;

  constructor(
    private readonly key: WebhookKey,
    private readonly tools: SenderTools,
  ) {}

  async run(): Promise<void> {
    const webhook = await this.transaction((tx) => takeLease(tx, this.key, this.now()));
    if (!webhook) return;
    this.webhook = webhook;
    const backlog = new Backlog(webhook, (delivery) => this.send(delivery));
    try {
      while (await this.step(backlog)) {
        const usualMs = backlog.isBehind ? PAUSE_WHEN_BEHIND_MS : PAUSE_MS;
        const pauseMs = isDown(this.webhook) ? PAUSE_WHEN_DOWN_MS : usualMs;
        await sleep(pauseMs, null, { signal: this.stopping.signal }).catch(() => null);
      }
      await this.save(backlog, { release: true });
    } finally {
      this.stop();
    }
  }

  /** Drops the calls that are under way. They are sent again by whoever comes next. */
  stop(): void {
    this.stopping.abort();
  }

  /** Ends once it has finished what it holds. */
  giveWay(): void {
    this.givingWay = true;
  }

  /** Gives false when there is no more to do. */
  private async step(backlog: Backlog): Promise<boolean> {
    if (this.stopping.signal.aborted) return false;
    const { database } = this.tools;
    const busy = await this.save(backlog, { release: false });
    if (!busy || this.webhook.status !== 'active') return false;
    if (this.givingWay) return backlog.isSending;
    await this.inTurn(() => backlog.fill(database, this.webhook, database.clock.date(), busy));
    return backlog.isSending || backlog.isBehind;
  }

  /** Gives the retries that were still under way, or null if the lease is lost. */
  private async save(backlog: Backlog, { release }: { release: boolean }): Promise<number[] | null> {
    const progress = { ...backlog.cursors(), results: this.results.splice(0), release };
    const busy = backlog.retrying();
    const saved = await this.transaction(async (tx) => {
      if (!release) await backlog.measure(tx, this.key.operatorId);
      return saveProgress(tx, this.webhook, progress, this.now());
    });
    if (saved) this.webhook = saved;
    return saved && busy;
  }

  private async send({ reading, retry }: Delivery): Promise<boolean> {
    const { signal } = this.stopping;
    const beganInOutage = inOutage(this.webhook, this.now());
    let error: string | null;
    try {
      if (!reading.event) throw reading.error;
      ({ error } = await this.tools.client.send(this.webhook, reading.event, signal));
    } catch (cause) {
      error = `The event ${reading.id} could not be read or signed. The server's log has the cause.`;
      if (!retry)
        this.tools.log.error(
          { ...this.key, eventId: reading.id, error: cause },
          'a webhook event is damaged',
        );
    }
    if (signal.aborted && error !== null) return false;
    const [{ index }, at] = [reading, new Date(this.now())];
    const tries = { attempts: (retry?.attempts ?? 0) + 1, firstFailedAt: retry?.firstFailedAt ?? at };
    const failure =
      error === null
        ? undefined
        : { index, at, error, ...tries, eventAt: reading.event?.at ?? at.toISOString() };
    this.results.push({ index, at, wasRetry: retry !== undefined, beganInOutage, failure });
    return true;
  }

  /** It writes no commit mark: progress that a failover loses only makes events come twice. */
  private transaction<Value>(work: (tx: Connection) => Promise<Value>): Promise<Value> {
    return this.inTurn(() => this.tools.database.plainTransaction(work));
  }

  /** However many webhooks an operator has, they get only its share of the pool. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const { operatorId, id } = this.key;
    return this.tools.database.turns.run({ party: [operatorId, `${operatorId} webhooks`, id] }, work);
  }

  private now(): number {
    return this.tools.database.clock.now();
  }
}
