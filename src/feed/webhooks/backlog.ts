import type { Sql } from '../../platform/database/database';
import { logSize } from '../../records/stored-tree';
import { cursorAt } from '../cursors';
import { entriesAt, search, type Filter } from '../log-search';
import { readEvents } from '../read-events';
import { Lane, type Delivery } from './lane';
import type { Progress } from './progress';
import { Retries, type Retry } from './retries';
import type { Redelivery, Webhook } from './webhooks.entities';

/** With so many retries stored, further events wait in the log, where they take no room. */
export const MOST_RETRIES = 10_000;
/** After so many failures in a row, the receiver counts as down. */
const DOWN_AFTER_FAILURES = 100;
/** New events are still tried then, since it may refuse only the old ones. */
const PROBES = 2;

export const isDown = ({ failures }: Webhook) => failures >= DOWN_AFTER_FAILURES;

/** What one sender has read, and has not yet delivered. Each kind has its own lane, so that none waits for another. */
export class Backlog {
  private readonly fresh: Lane;
  private readonly retried: Lane;
  private readonly redelivered: Lane;
  /** Where reading goes on. The stored cursors stay behind, at the oldest event that is not finished. */
  private next: number;
  private redelivery: Redelivery | null = null;
  private seen: string | null = null;
  private size = 0;

  constructor({ nextIndex }: Webhook, send: (delivery: Delivery) => Promise<boolean>) {
    [this.fresh, this.retried, this.redelivered] = [new Lane(send), new Lane(send), new Lane(send)];
    this.next = nextIndex;
  }

  get isSending(): boolean {
    return this.fresh.held + this.retried.held + this.redelivered.held > 0;
  }

  /** Whether the last reading left some of the log unread. */
  get isBehind(): boolean {
    return this.next < this.size || (this.redelivery !== null && this.redelivery.next < this.redelivery.end);
  }

  cursors(): Pick<Progress, 'seen' | 'nextIndex' | 'redelivery'> {
    const { seen, redelivery } = this;
    return {
      seen,
      nextIndex: Math.min(this.next, ...this.fresh.unfinished()),
      redelivery: redelivery && {
        id: redelivery.id,
        next: Math.min(redelivery.next, ...this.redelivered.unfinished()),
      },
    };
  }

  /** The retries that are under way. */
  retrying(): number[] {
    return this.retried.unfinished();
  }

  /** Notes how far the log goes. Call it before reading the webhook, so that a change holds for every later event. */
  async measure(sql: Sql, operatorId: string): Promise<void> {
    this.size = await logSize(sql, operatorId);
  }

  /** Reads what is due into the lanes. `busy` are the retries that were under way at the last save. */
  async fill(sql: Sql, webhook: Webhook, now: Date, busy: number[]): Promise<void> {
    const { operatorId, types } = webhook;
    const retries = new Retries(sql, webhook);
    if (this.redelivery?.id !== webhook.redelivery?.id)
      this.redelivery = webhook.redelivery && { ...webhook.redelivery };
    await this.readRetries(sql, operatorId, await retries.due(now, busy, this.retried.room));
    if (!this.isBehind) return;

    this.seen = await cursorAt(sql, operatorId, this.size);
    let room = MOST_RETRIES - (await retries.count()) - this.fresh.held - this.redelivered.held;
    const read = async (lane: Lane, from: number, to: number, filter: Filter) => {
      const limit = Math.min(room, lane.room, isDown(webhook) ? PROBES : Infinity);
      if (limit <= 0) return from;
      const { entries, next } = await search(sql, operatorId, { from, to }, filter, limit);
      lane.add((await readEvents(sql, operatorId, entries)).map((reading) => ({ reading })));
      room -= entries.length;
      return next;
    };
    this.next = await read(this.fresh, this.next, this.size, { types });
    const { redelivery } = this;
    if (redelivery) {
      const { next, end, from, to } = redelivery;
      redelivery.next = await read(this.redelivered, next, end, { types, from, to });
    }
  }

  private async readRetries(sql: Sql, operatorId: string, due: Retry[]): Promise<void> {
    if (due.length === 0) return;
    const entries = await entriesAt(
      sql,
      operatorId,
      due.map(({ index }) => index),
    );
    const readings = new Map((await readEvents(sql, operatorId, entries)).map((each) => [each.index, each]));
    const gone = (index: number) => ({ index, id: '', event: null, error: new Error('The record is gone.') });
    this.retried.add(
      due.map((retry) => ({ retry, reading: readings.get(retry.index) ?? gone(retry.index) })),
    );
  }
}
