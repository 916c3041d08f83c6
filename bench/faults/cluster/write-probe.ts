import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseClient } from '../../../src/platform/database/database-client';

const EVERY_MS = 100;
const GIVE_UP_MS = 170_000;

/** On a primary this is a commit that waits for the standby. On a standby it gives no row. */
const WRITE = `SELECT pg_logical_emit_message(true, 'probe', '') AS lsn WHERE NOT pg_is_in_recovery()`;
/** A standby that is ahead on the old timeline confirms the first few bytes unseen, and then leaves to be rewound. */
const SENT = 'SELECT FROM pg_stat_replication WHERE sent_lsn >= $1';

/** When the first of these servers confirmed a write, by `performance.now()`. It passes by HAProxy and Pitboss, as a superuser. */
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
      for (;;) {
        const [written] = (await client.query<{ lsn: string }>(WRITE)).rows;
        const at = performance.now();
        if (written && (await client.query(SENT, [written.lsn])).rowCount) return at;
        await sleep(EVERY_MS);
      }
    } catch {
      await sleep(EVERY_MS, null, { signal });
    } finally {
      signal.removeEventListener('abort', hangUp);
      hangUp();
    }
  }
}
