import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../platform/database/database';
import { DatabaseClient, type ConnectionSettings } from '../platform/database/database-client';
import { newId } from '../platform/ids';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';

const CHANNEL = 'pitboss_games';
const LISTENER = 'pitboss listener';
const GATHER_MS = 40;
/** Until another instance is seen to listen. */
const UNHEARD_GATHER_MS = 500;
/** A notification holds less than 8000 bytes. */
const IDS_PER_NOTIFICATION = 300;
const CHECK_LISTENING_MS = 5000;

/** Nothing here needs to outlive a crash, so it does not wait for the disk. */
const NOTIFY = {
  name: 'notify_games',
  text: `
    SELECT pg_notify('${CHANNEL}', payload), set_config('synchronous_commit', 'off', true), $2 OR EXISTS (
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = '${LISTENER}' AND pid <> $3
    ) AS heard
    FROM unnest($1::text[]) AS payload`,
};

/**
 * Tells every instance which games have changed: after the commit and in batches, since a NOTIFY in
 * each commit would make all commits take turns. A signal may be lost, so listeners also poll.
 */
@Injectable()
export class GameSignals implements OnModuleDestroy {
  private readonly instanceId = newId('req');
  private readonly unsent = new Set<string>();
  private readonly sending: Repeater;
  private readonly listening: Repeater;
  private listener: ((gameId: string) => void) | null = null;
  private client: DatabaseClient | null = null;
  private heard = false;

  constructor(
    private readonly database: Database,
    log: Log,
  ) {
    this.sending = new Repeater('notifying other instances', log, () => this.send());
    this.listening = new Repeater('listening to other instances', log, () => this.keepListening());
  }

  announce(gameId: string): void {
    this.listener?.(gameId);
    if (this.database.embedded) return;
    this.unsent.add(gameId);
    this.sending.runWithin(this.heard ? GATHER_MS : UNHEARD_GATHER_MS);
  }

  /** Costs a connection of its own, so it is called only once somebody wants to know. */
  listen(listener: (gameId: string) => void): void {
    if (!this.listener && !this.database.embedded) this.listening.runWithin(0);
    this.listener = listener;
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.sending.stop(), this.listening.stop()]);
    this.hangUp();
  }

  private async send(): Promise<number> {
    const ids = [...this.unsent];
    this.unsent.clear();
    const payloads: string[] = [];
    while (ids.length > 0) payloads.push([this.instanceId, ...ids.splice(0, IDS_PER_NOTIFICATION)].join(' '));
    if (payloads.length === 0) return Infinity;
    const values = [payloads, this.heard, this.client?.processID ?? 0];
    const [row] = await this.database.query<{ heard: boolean }>(NOTIFY, values);
    this.heard = row?.heard ?? false;
    return Infinity;
  }

  private async keepListening(): Promise<number> {
    try {
      this.client ??= await this.connect();
      // Repeating it also detects a dead connection. The name is set here, since one in DATABASE_URL would win at the start.
      await this.client.query(`LISTEN ${CHANNEL}; SET application_name = '${LISTENER}'`);
      return CHECK_LISTENING_MS;
    } catch (error) {
      this.hangUp();
      throw error;
    }
  }

  private async connect(): Promise<DatabaseClient> {
    const { servers } = this.database.connections.pool.options as ConnectionSettings;
    const client = new DatabaseClient({
      servers,
      connectionTimeoutMillis: 3000,
      query_timeout: 3000,
    });
    client.on('error', () => this.listening.runWithin(0));
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...gameIds] = payload.split(' ');
      if (sender !== this.instanceId) for (const gameId of gameIds) this.listener?.(gameId);
    });
    await client.connect();
    return client;
  }

  private hangUp(): void {
    this.client?.connection.stream.destroy();
    this.client = null;
  }
}
