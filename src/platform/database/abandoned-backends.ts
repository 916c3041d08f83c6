import type { ClientConfig } from 'pg';
import type { Log } from '../log';
import { Repeater } from '../repeater';
import { DatabaseClient } from './database-client';

const LOOK_EVERY_MS = 500;
const LOOK_LIMIT_MS = 2000;

interface Backend {
  pid: number;
  waitsFor: string | null;
}

const BUSY_BACKENDS = `
  SELECT pid, wait_event AS "waitsFor" FROM pg_stat_activity WHERE state = 'active' AND wait_event IS DISTINCT FROM 'ClientRead'`;

/** A pooler hides which backend it has lent, so any that waits for the standby may be the one. */
const mayServe = ({ pid, waitsFor }: Backend, client: DatabaseClient) =>
  client.direct ? pid === client.processID : waitsFor === 'SyncRep';

/**
 * Connections whose caller has given up. A backend that waits for the standby outlives its socket, and cancelling it
 * would show a commit that is not replicated. So each keeps its place in the pool until its backend is done or gone.
 */
export class AbandonedBackends {
  private readonly clients = new Set<DatabaseClient>();
  private readonly looking: Repeater;

  constructor(
    private readonly config: ClientConfig,
    log: Log,
  ) {
    this.looking = new Repeater('looking for abandoned backends', log, () => this.look());
  }

  get count(): number {
    return this.clients.size;
  }

  add(client: DatabaseClient): void {
    if (client.readyForQuery) return client.destroy();
    this.clients.add(client);
    // This comes before its user sees the result, so the user can send nothing more.
    client.once('drain', () => client.destroy());
    client.once('end', () => this.clients.delete(client));
    this.looking.runWithin(0);
  }

  async close(): Promise<void> {
    for (const client of this.clients) client.destroy();
    await this.looking.stop();
  }

  /** On a connection of its own, since a silent line tells nothing, and the pool may be full. */
  private async look(): Promise<number> {
    const clients = [...this.clients];
    if (clients.length === 0) return Infinity;
    const looker = new DatabaseClient(this.config);
    const limit = setTimeout(() => looker.destroy(), LOOK_LIMIT_MS);
    try {
      await looker.connect();
      const { rows } = await looker.query<Backend>(BUSY_BACKENDS);
      for (const client of clients) if (!rows.some((backend) => mayServe(backend, client))) client.destroy();
      await looker.end();
    } finally {
      clearTimeout(limit);
      looker.destroy();
    }
    return LOOK_EVERY_MS;
  }
}
