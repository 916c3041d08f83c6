import { newId } from '../ids';
import type { Database, Sql } from './database';

/**
 * Runs a long read, and cancels its statement when `signal` is aborted. It must write nothing: a commit that
 * is cancelled while it waits for the standby is shown before it is replicated.
 */
export function readCancellably<Result>(
  database: Database,
  { signal, limitMs }: { signal: AbortSignal; limitMs: number },
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  // A name, since after a failover a process id may be somebody else's.
  const name = `pitboss ${newId('req')}`;
  let cancelling: Promise<unknown> | undefined;
  const cancel = () => {
    if (database.embedded) return;
    cancelling = database
      .query('SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE application_name = $1', [name])
      .catch(() => undefined);
  };
  return database.plainTransaction(async (tx) => {
    await tx.query(`SET LOCAL statement_timeout = ${limitMs}; SET LOCAL application_name = '${name}'`);
    signal.throwIfAborted();
    signal.addEventListener('abort', cancel);
    try {
      return await work(tx);
    } finally {
      signal.removeEventListener('abort', cancel);
      // Or it could strike the connection's next user.
      await cancelling;
      signal.throwIfAborted();
    }
  }, limitMs);
}
