import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../platform/clock/clock';
import { Config } from '../platform/config';
import { advisoryLock, type Transaction } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';

/** Every guest's `externalId` begins with it. */
export const GUEST_PREFIX = 'guest:';

const HOUR_MS = 3600_000;
/** One visitor must not use up everybody's quota. */
const SHARES = 20;

export interface Visitor {
  operatorId: string;
  keyId: string;
  address: string;
}

/** Bounds how many guests are made, since anybody can hold a publishable key. */
@Injectable()
export class GuestQuota {
  /** When each address last made guests, on this instance. No address is stored in the database. */
  private readonly made = new LRUCache<string, number[]>({
    maxSize: 200_000,
    sizeCalculation: (times) => times.length,
  });

  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Runs `make`, which makes one guest, if the last hour leaves room for it. A refused guest does not count. */
  async within<Guest>(tx: Transaction, visitor: Visitor, make: () => Promise<Guest>): Promise<Guest> {
    const { operatorId, keyId, address } = visitor;
    const { guestsPerHour } = this.config;
    await advisoryLock(tx, `new guests ${operatorId}`);
    const fromMs = this.clock.now() - HOUR_MS;
    const refusal = (limit: string, oldestMs: number) =>
      new Problem(
        'rate_limited',
        `${limit} new guests an hour. Send a guestSecret, or wait as Retry-After says.`,
      ).retryAfter(oldestMs - fromMs);

    const own = (this.made.get(`${keyId} ${address}`) ?? []).filter((atMs) => atMs > fromMs);
    const share = Math.ceil(guestsPerHour / SHARES);
    if (own.length >= share) throw refusal(`One address may make ${share}`, own[0]!);
    const [oldest] = await tx.query<{ at: Date }>(
      `SELECT created_at AS at FROM players WHERE operator_id = $1 AND created_at > $2 AND starts_with(external_id, $3)
       ORDER BY created_at DESC OFFSET $4 LIMIT 1`,
      [operatorId, new Date(fromMs), GUEST_PREFIX, guestsPerHour - 1],
    );
    if (oldest) throw refusal(`This operator takes ${guestsPerHour}`, oldest.at.getTime());

    const guest = await make();
    this.made.set(`${keyId} ${address}`, [...own, this.clock.now()]);
    return guest;
  }
}
