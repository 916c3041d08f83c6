import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config } from '../platform/config';
import { Problem } from '../platform/problems/problem';
import type { Credential } from './credential';

const KEY_FACTOR = 40;
const FAILURES = { perSecond: 10, burst: 100 };
const MOST_LOOKUPS_WHILE_FAILING = 32;

interface Limit {
  name: string;
  perSecond: number;
  burst: number;
}

/** Token buckets, on this instance: one for each credential, and one for each address that fails to authenticate. */
@Injectable()
export class RateLimiter {
  private readonly buckets = new LRUCache<string, { left: number; atMs: number }>({ max: 50_000 });
  /** Secrets that have met their limit, so that while it is used up they are refused without the database. */
  private readonly refused = new LRUCache<string, Limit>({ max: 1000 });
  private readonly lookups = new Map<string, number>();

  constructor(private readonly config: Config) {}

  admit(credential: Credential, secret: string | undefined): void {
    const { name, factor } = bucketOf(credential);
    const perSecond = this.config.rateLimit * factor;
    const limit = { name, perSecond, burst: perSecond };
    if (this.take(limit)) return;
    if (secret) this.refused.set(secret, limit);
    throw tooFast(limit);
  }

  /** Everybody holds the same publishable key, so each address has a bucket of its own. */
  admitVisitor({ keyId }: Credential, address: string): void {
    const perSecond = this.config.rateLimit;
    const limit = { name: `${keyId} ${address}`, perSecond, burst: perSecond };
    if (!this.take(limit)) throw tooFast(limit);
  }

  /**
   * Runs `lookUp`, and counts a failure against the address. Past its limit the address still has a few
   * lookups at a time: a guesser can neither fill the pool nor lock out those who share its address.
   */
  async authenticate(
    address: string,
    secret: string | undefined,
    lookUp: () => Promise<Credential | null>,
  ): Promise<Credential | null> {
    if (this.config.rateLimit === 0) return lookUp();
    const own = secret && this.refused.get(secret);
    if (own && this.left(own) < 1) throw tooFast(own);
    const failures = { name: `address ${address}`, ...FAILURES };
    if (
      (this.lookups.get(address) ?? 0) >= MOST_LOOKUPS_WHILE_FAILING &&
      this.left(failures) < FAILURES.perSecond
    )
      throw tooManyFailures();
    this.countLookup(address, 1);
    const credential = await lookUp().finally(() => this.countLookup(address, -1));
    if (!credential && !this.take(failures)) throw tooManyFailures();
    return credential;
  }

  private countLookup(address: string, change: number): void {
    const count = (this.lookups.get(address) ?? 0) + change;
    if (count > 0) this.lookups.set(address, count);
    else this.lookups.delete(address);
  }

  private left({ name, perSecond, burst }: Limit, atMs = performance.now()): number {
    const bucket = this.buckets.get(name);
    return bucket ? Math.min(burst, bucket.left + ((atMs - bucket.atMs) / 1000) * perSecond) : burst;
  }

  private take(limit: Limit): boolean {
    if (this.config.rateLimit === 0) return true;
    const atMs = performance.now();
    const left = this.left(limit, atMs);
    if (left >= 1) this.buckets.set(limit.name, { left: left - 1, atMs });
    return left >= 1;
  }
}

/** A round's links share a bucket, so that making more of them gains nothing. */
function bucketOf(credential: Credential): { name: string; factor: number } {
  if (credential.role === 'player' || credential.role === 'launch')
    return { name: credential.sessionId, factor: 1 };
  if (credential.role === 'link') return { name: credential.roundId, factor: 1 };
  return { name: credential.keyId, factor: KEY_FACTOR };
}

function tooFast({ perSecond }: Limit): Problem {
  return new Problem(
    'rate_limited',
    `This credential may make ${perSecond} requests a second. Wait as Retry-After says.`,
  );
}

function tooManyFailures(): Problem {
  return new Problem(
    'rate_limited',
    'Too many requests from this address had a wrong credential. Check it, and wait as Retry-After says.',
  );
}
