import { hash } from 'node:crypto';
import { canonicalJson } from '../../core/fairness/canonical-json';
import type { Sql } from '../database/database';
import { Problem } from '../problems/problem';
import type { Total } from '../totals';

/** A request's claim to an idempotency key. Both hashes are 128 bits, and are stored as uuids. */
export interface Claim {
  keyHash: string;
  requestHash: string;
}

export interface StoredAnswer {
  answer: string;
  balance: Total | null;
}

const digest = (text: string, digits: number) => hash('sha256', text).slice(0, digits);
const prefixOf = (scope: string) => digest(scope, 6);

/** All of a scope's key hashes lie in this range, among those of a few other scopes. */
export function keyRangeOf(scope: string): [lowest: string, highest: string] {
  return [prefixOf(scope).padEnd(32, '0'), prefixOf(scope).padEnd(32, 'f')];
}

/** `input` is the normalised body, so that two spellings of one request are the same request. */
export function claimOf(header: unknown, scope: string, route: string, input: object): Claim | null {
  if (typeof header !== 'string') return null;
  const key = /^".*"$/.test(header) ? header.slice(1, -1).replace(/\\(["\\])/g, '$1') : header;
  if (key.length < 1 || key.length > 255) {
    throw Problem.invalid(
      '/Idempotency-Key',
      'Idempotency-Key must have 1 to 255 characters. A random UUID is a good one.',
    );
  }
  return {
    // A scope's keys start alike, so that a session's moves write to one page of the index.
    keyHash: prefixOf(scope) + digest(`${scope} ${key}`, 26),
    requestHash: digest(`${route} ${canonicalJson(input)}`, 32),
  };
}

/** What an earlier request with this key was answered, if there was one. */
export async function findAnswer(sql: Sql, claim: Claim): Promise<StoredAnswer | null> {
  const [stored] = await sql.query<StoredAnswer & { same: boolean }>(
    'SELECT request_hash = $2 AS same, answer, balance FROM idempotency_records WHERE key_hash = $1',
    [claim.keyHash, claim.requestHash],
  );
  if (stored && !stored.same) {
    throw new Problem(
      'idempotency_key_reused',
      'This Idempotency-Key was used for another request. Use a new key for each new request.',
    );
  }
  return stored ?? null;
}
