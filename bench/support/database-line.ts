import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** ReadyForQuery, outside a transaction: whatever came before it is committed. */
const IDLE = Buffer.from('Z\0\0\0\x05I', 'latin1');

const tellsOfCommit = (bytes: Buffer) =>
  bytes.subarray(-IDLE.length).equals(IDLE) && (bytes.includes('COMMIT\0') || bytes.includes('reasons\0'));

/** The network between an instance and PostgreSQL, as a relay on 127.0.0.1 that can fail. */
export class DatabaseLine {
  commitsCut = 0;
  private commitsToCut = 0;
  private silent = false;
  private refusing = false;
  private holdingGreetings = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (socket) => this.relay(socket));

  private constructor(private target: URL) {}

  static async open(databaseUrl: string): Promise<DatabaseLine> {
    const line = new DatabaseLine(new URL(databaseUrl));
    await once(line.server.listen(0, '127.0.0.1'), 'listening');
    return line;
  }

  get url(): string {
    const url = new URL(this.target);
    url.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return url.href;
  }

  /** New connections go to another server, as after an address has moved. Those that are open stay. */
  leadTo(serverUrl: string): void {
    this.target = new URL(this.target.pathname, serverUrl);
  }

  /** The next `count` commits take place, but their connections are cut before the instance hears so. */
  cutCommits(count: number): void {
    this.commitsToCut = count;
  }

  /** Keeps PostgreSQL's greeting from each new connection until the server ends it, and then delivers both at once. */
  holdGreetings(): void {
    this.holdingGreetings = true;
  }

  /** Loses every byte without a word, as a pulled cable does. */
  fallSilent(): void {
    this.silent = true;
  }

  /** Resets every connection, open or new. */
  refuse(): void {
    this.mend();
    this.refusing = true;
  }

  /** Connections that may have lost bytes are reset. */
  mend(): void {
    this.silent = this.refusing = this.holdingGreetings = false;
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.server.close();
    this.mend();
  }

  private relay(near: Socket): void {
    if (this.refusing) return void near.destroy();
    const far = connect({ host: this.target.hostname, port: Number(this.target.port), noDelay: true });
    near.on('data', (bytes: Buffer) => this.silent || far.write(bytes));
    let greeted = false;
    far.on('data', (bytes: Buffer) => {
      if (this.silent) return;
      if (!greeted && bytes.includes(IDLE)) {
        greeted = true;
        // The end of the connection sends all that waits behind the cork.
        if (this.holdingGreetings) near.cork();
      }
      if (this.commitsToCut === 0 || !tellsOfCommit(bytes)) return void near.write(bytes);
      this.commitsToCut--;
      this.commitsCut++;
      near.destroy();
    });
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(socket);
      socket.on('error', () => undefined);
      socket.on('close', () => {
        this.sockets.delete(socket);
        if (!this.silent) other.destroySoon();
      });
    }
  }
}
