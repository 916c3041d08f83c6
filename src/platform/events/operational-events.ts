import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../clock/clock';
import { Database, type Sql } from '../database/database';
import { Keyring } from '../keyring/keyring';
import { Log } from '../log';
import { Repeater } from '../repeater';
import type { EventDetails, EventType, OperationalEvent } from './operational-event.entity';

export const HOUR_MS = 3600_000;
const LIFE_MS = 400 * 24 * HOUR_MS;
const GATHER_MS = 1000;
const CLEARED_AT_ONCE = 5000;

export type NewEvent = Omit<OperationalEvent, 'id'>;

/** In one order, so that no two instances wait for each other. */
const STORE = `
  INSERT INTO operational_events AS e (operator_id, id, type, at, until, count, details)
  SELECT * FROM json_to_recordset($1) AS new (
    "operatorId" text, id text, type text, at timestamptz, until timestamptz, count bigint, details json)
  ORDER BY 1, 2
  ON CONFLICT (operator_id, id) DO UPDATE
  SET at = least(e.at, excluded.at), until = greatest(e.until, excluded.until), count = e.count + excluded.count`;

const CLEAR = `
  DELETE FROM operational_events WHERE (operator_id, id) IN (
    SELECT operator_id, id FROM operational_events WHERE until < $1 LIMIT ${CLEARED_AT_ONCE} FOR UPDATE SKIP LOCKED)
  RETURNING 1`;

export function hourOf(at: Date): number {
  return at.getTime() - (at.getTime() % HOUR_MS);
}

/** Stores what an admin should know of, and no record tells. Events that are alike share one row for an hour. */
@Injectable()
export class OperationalEvents implements OnApplicationBootstrap, OnModuleDestroy {
  private unstored: Groups = new Map();
  private flushed: Promise<unknown> = Promise.resolve();
  private readonly flushing: Repeater;
  private readonly clearing: Repeater;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    log: Log,
  ) {
    this.flushing = new Repeater('storing operational events', log, () => this.flush().then(() => Infinity));
    this.clearing = new Repeater('clearing operational events', log, async () =>
      (await this.clearOld()) < CLEARED_AT_ONCE ? 24 * HOUR_MS : 50,
    );
  }

  /** Counts it in memory, and stores it within a second or so. The caller keeps the kinds of `details` few. */
  note(operatorId: string, type: EventType, details: EventDetails): void {
    const at = this.clock.date();
    addTo(this.unstored, { operatorId, type, at, until: at, count: 1, details });
    this.flushing.runWithin(GATHER_MS);
  }

  /** Stores all that was noted before this call. */
  flush(): Promise<void> {
    const flush = this.flushed.then(() => this.storeNoted());
    this.flushed = flush.catch(() => undefined);
    return flush;
  }

  /** For events that must commit together with their cause. */
  async store(tx: Sql, events: NewEvent[]): Promise<void> {
    const groups: Groups = new Map();
    for (const event of events) addTo(groups, event);
    if (groups.size === 0) return;
    // Keyed, since an address that a reader is not shown could be guessed from a plain hash.
    const idOf = (group: string) => `ope_${this.keyring.keyedHash(`event ${group}`).toString('hex', 0, 12)}`;
    await tx.query(STORE, [
      JSON.stringify([...groups].map(([group, event]) => ({ ...event, id: idOf(group) }))),
    ]);
  }

  /** Clears one batch of the events that are past their life, and counts them. */
  async clearOld(): Promise<number> {
    return (await this.database.query(CLEAR, [new Date(this.clock.now() - LIFE_MS)])).length;
  }

  onApplicationBootstrap(): void {
    this.clearing.runWithin(60_000);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.flushing.stop(), this.clearing.stop()]);
  }

  private async storeNoted(): Promise<void> {
    const events = [...this.unstored.values()];
    if (events.length === 0) return;
    this.unstored = new Map();
    try {
      await this.database.lightTransaction((tx) => this.store(tx, events));
    } catch (error) {
      for (const event of events) addTo(this.unstored, event);
      this.flushing.runWithin(GATHER_MS);
      throw error;
    }
  }
}

type Groups = Map<string, NewEvent>;

function addTo(groups: Groups, event: NewEvent): void {
  const { operatorId, type, at, until, count, details } = event;
  // An outage has a length of its own, and a change its place among the others, so these are never merged.
  const apart = type === 'outage' || type === 'settings_changed';
  const group = JSON.stringify([operatorId, type, apart ? at : hourOf(at), details]);
  const alike = groups.get(group);
  if (!alike) return void groups.set(group, { ...event });
  alike.count += count;
  if (at < alike.at) alike.at = at;
  if (until > alike.until) alike.until = until;
}
