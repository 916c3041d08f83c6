import { newId } from '../ids';
import { Problem } from '../problems/problem';
import { FairQueue, type Claimant } from '../sharing/fair-queue';
import type { Database, Sql } from './database';

const LIMIT_MS = 60_000;
const MOST_WAITING = 64;

/** Reads that may take a minute. However many ask, they hold only `atOnce` of the connections that play needs. */
export class LongReads {
  private readonly queue: FairQueue;
  private closed = false;

  constructor(
    private readonly database: Database,
    atOnce: number,
  ) {
    this.queue = new FairQueue({ atOnce, waiting: MOST_WAITING, waitMs: LIMIT_MS });
  }

  /**
   * Its statement is cancelled when the caller hangs up. It must write nothing: a commit that is cancelled while it
   * waits for the standby is shown before it is replicated.
   */
  run<Result>(caller: Required<Claimant>, work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.queue.run(caller, () => {
      if (this.closed) throw Problem.stopping();
      return readCancellably(this.database, caller.signal, work);
    });
  }

  /** Those that still wait are refused, for the caller to ask another instance. */
  close(): void {
    this.closed = true;
  }
}

function readCancellably<Result>(
  database: Database,
  signal: AbortSignal,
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
    await tx.query(`SET LOCAL statement_timeout = ${LIMIT_MS}; SET LOCAL application_name = '${name}'`);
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
  }, LIMIT_MS);
}
