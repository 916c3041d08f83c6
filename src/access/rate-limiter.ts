import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config } from '../platform/config';
import { Problem } from '../platform/problems/problem';
import type { Credential } from './credential';

const KEY_FACTOR = 40;
const FAILURES = { perSecond: 10, burst: 100 };

/** Token buckets, on this instance: one for each credential, and one for each address that fails to authenticate. */
@Injectable()
export class RateLimiter {
  private readonly buckets = new LRUCache<string, { left: number; atMs: number }>({ max: 50_000 });

  constructor(private readonly config: Config) {}

  admit(credential: Credential): void {
    const isToken = credential.role === 'player';
    const perSecond = this.config.rateLimit * (isToken ? 1 : KEY_FACTOR);
    if (this.take(isToken ? credential.sessionId : credential.keyId, perSecond, perSecond)) return;
    throw new Problem(
      'rate_limited',
      `This credential may make ${perSecond} requests a second. Wait as Retry-After says.`,
    );
  }

  /** Only failures are refused, so a guesser cannot lock out those who share its address. */
  admitFailure(address: string): void {
    if (this.take(address, FAILURES.perSecond, FAILURES.burst)) return;
    throw new Problem(
      'rate_limited',
      'Too many requests from this address had a wrong credential. Check it, and wait as Retry-After says.',
    );
  }

  private take(name: string, perSecond: number, burst: number): boolean {
    if (this.config.rateLimit === 0) return true;
    const atMs = performance.now();
    const bucket = this.buckets.get(name);
    const left = bucket ? Math.min(burst, bucket.left + ((atMs - bucket.atMs) / 1000) * perSecond) : burst;
    if (left >= 1) this.buckets.set(name, { left: left - 1, atMs });
    return left >= 1;
  }
}
