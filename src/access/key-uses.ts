import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql } from '../platform/database/database';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';
import type { KeyUse } from './access.entities';
import type { KeyCredential } from './credential';

/** How exact a key's time of last use is. An instance writes it no more often than this. */
const PRECISION_MS = 60_000;
const GATHER_MS = 1000;

/** In one order, so that no two instances wait for each other. */
const STORE = `
  INSERT INTO key_uses (operator_id, key_id, at)
  SELECT * FROM unnest($1::text[], $2::text[], $3::timestamptz[]) ORDER BY 1, 2
  ON CONFLICT (operator_id, key_id) DO UPDATE SET at = greatest(key_uses.at, excluded.at)`;

/** When each key was last used. A request only notes it in memory, and never waits for the write. */
@Injectable()
export class KeyUses implements OnModuleDestroy {
  private readonly noted = new LRUCache<string, Date>({ max: 10_000 });
  private readonly unstored = new Map<string, KeyUse>();
  private readonly storing: Repeater;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    log: Log,
  ) {
    this.storing = new Repeater('storing the uses of keys', log, () => this.store());
  }

  note({ operatorId, keyId }: KeyCredential): void {
    const at = this.clock.date();
    if (at.getTime() - (this.noted.get(keyId)?.getTime() ?? 0) < PRECISION_MS) return;
    this.noted.set(keyId, at);
    this.unstored.set(keyId, { operatorId, keyId, at });
    this.storing.runWithin(GATHER_MS);
  }

  /** By the key's id. A key that was never used has no entry. */
  async lastOf(sql: Sql, operatorId: string, keyIds: string[]): Promise<Map<string, Date>> {
    const stored = await sql.query<Pick<KeyUse, 'keyId' | 'at'>>(
      'SELECT key_id AS "keyId", at FROM key_uses WHERE operator_id = $1 AND key_id = ANY ($2)',
      [operatorId, keyIds],
    );
    const last = new Map(stored.map(({ keyId, at }) => [keyId, at]));
    for (const keyId of keyIds) {
      const noted = this.noted.peek(keyId);
      if (noted && noted > (last.get(keyId) ?? new Date(0))) last.set(keyId, noted);
    }
    return last;
  }

  onModuleDestroy(): Promise<void> {
    return this.storing.stop();
  }

  private async store(): Promise<number> {
    const uses = [...this.unstored.values()];
    if (uses.length === 0) return Infinity;
    const columns = (['operatorId', 'keyId', 'at'] as const).map((name) => uses.map((use) => use[name]));
    await this.database.lightTransaction((connection) => connection.query(STORE, columns));
    for (const use of uses) if (this.unstored.get(use.keyId) === use) this.unstored.delete(use.keyId);
    return Infinity;
  }
}
