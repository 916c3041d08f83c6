import { Client, type ClientConfig } from 'pg';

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

  constructor(config?: ClientConfig) {
    super(config);
    this.on('error', () => (this.lost = true));
    // When somebody cancels the wait for the standby, PostgreSQL only warns, and then confirms the commit.
    this.on('notice', ({ routine }) => routine === 'SyncRepWaitForLSN' && this.destroy());
  }

  /** Closes it at once, whatever it is doing. */
  destroy(): void {
    this.lost = true;
    this.connection.stream.destroy();
  }
}
