import { Client, type ClientConfig } from 'pg';
import type { Servers } from './servers';

/** With `servers`, a connection goes to the present one of them. */
export type ConnectionSettings = ClientConfig & { servers?: Servers };

declare module 'pg' {
  interface Client {
    /** The driver's own: the parameters of the start-up message. */
    getStartupConf(): Record<string, string>;
  }
}

/** PostgreSQL reports these by itself when a connection starts. */
const TAKES_NO_WRITES = ['in_hot_standby', 'default_transaction_read_only'];

/**
 * A connection that always has a listener for `error`, since Node ends the process on an error that has none.
 * The pool and TypeORM each listen only while they hold a connection, and an error can come between the two.
 */
export class DatabaseClient extends Client {
  /** Whether it has broken. Its queries fail from then on, and that is where the error is reported. */
  lost = false;
  /** Whether its server has been seen to take writes. */
  vetted = false;
  /** Whether it has a backend of its own, with no pooler between. */
  direct = false;
  /** The driver's own. */
  declare readonly processID: number;
  declare readonly readyForQuery: boolean;

  constructor({ servers, ...config }: ConnectionSettings = {}) {
    const connectionString = servers?.current ?? config.connectionString;
    super({ ...config, connectionString });
    this.onUnfitServer(() => servers?.passOver(connectionString));
    this.on('error', () => (this.lost = true));
    // When somebody cancels the wait for the standby, PostgreSQL only warns, and then confirms the commit.
    this.on('notice', ({ routine }) => routine === 'SyncRepWaitForLSN' && this.destroy());
  }

  /** The driver reads a date in any other style as null. Poolers pass this parameter on. */
  override getStartupConf(): Record<string, string> {
    return { ...super.getStartupConf(), DateStyle: 'ISO' };
  }

  /** Closes it at once, whatever it is doing. */
  destroy(): void {
    this.lost = true;
    this.connection.stream.destroy();
  }

  /** Calls `listener` if the server cannot be reached, or turns out to take no writes. */
  private onUnfitServer(listener: () => void): void {
    this.connection.once('end', listener);
    this.once('connect', () => this.connection.off('end', listener));
    this.connection.on('parameterStatus', (status: { parameterName: string; parameterValue: string }) => {
      if (TAKES_NO_WRITES.includes(status.parameterName) && status.parameterValue === 'on') listener();
    });
  }
}
