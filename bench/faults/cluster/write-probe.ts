import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseClient } from '../../../src/platform/database/database-client';

const EVERY_MS = 100;
const GIVE_UP_MS = 170_000;

/** On a primary this is a commit that waits for the standby. On a standby it gives no row. */
const WRITE = `SELECT pg_logical_emit_message(true, 'probe', '') WHERE NOT pg_is_in_recovery()`;

/** When the first of these servers confirmed a write, by `performance.now()`. It passes by HAProxy and Pitboss. */
export async function firstWrite(urls: string[]): Promise<{ index: number; at: number }> {
  const done = new AbortController();
  const limit = setTimeout(() => done.abort(), GIVE_UP_MS);
  try {
    return await Promise.any(urls.map(async (url, index) => ({ index, at: await probe(url, done.signal) })));
  } catch {
    throw new Error(`No node took writes for ${GIVE_UP_MS / 1000} s.`);
  } finally {
    clearTimeout(limit);
    done.abort();
  }
}

async function probe(connectionString: string, signal: AbortSignal): Promise<number> {
  for (;;) {
    const client = new DatabaseClient({ connectionString });
    const hangUp = () => client.destroy();
    signal.addEventListener('abort', hangUp);
    try {
      await client.connect();
      while ((await client.query(WRITE)).rowCount === 0) await sleep(EVERY_MS);
      return performance.now();
    } catch {
      await sleep(EVERY_MS, null, { signal });
    } finally {
      signal.removeEventListener('abort', hangUp);
      hangUp();
    }
  }
}
