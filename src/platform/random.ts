import { randomFillSync } from 'node:crypto';

// Secure random bytes are fetched in bulk, since a call to the generator costs more than its bytes.
const pool = Buffer.alloc(4096);
let used = pool.length;

/** Where in the pool that many unused bytes begin. */
function take(count: number): number {
  if (used + count > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return (used += count) - count;
}

export function fewRandomBytes(count: number): Buffer {
  const start = take(count);
  return Buffer.from(pool.subarray(start, start + count));
}

/** A whole number of up to 6 random bytes. */
export function randomNumber(bytes: number): number {
  return pool.readUIntBE(take(bytes), bytes);
}
