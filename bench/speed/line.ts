import { connect, type Socket } from 'node:net';

/** The server closes a connection after 72 idle seconds, and a request sent just then would be lost. */
const LONGEST_IDLE_MS = 60_000;

/**
 * One kept-alive HTTP connection, one request at a time. The load shares its cores with the server,
 * and a full client would take as much of them as the server does.
 */
export class Line {
  private socket: Socket | null = null;
  private lastUsedMs = 0;
  private received: Buffer | null = null;
  private waiting: { resolve: (body: unknown) => void; reject: (error: Error) => void } | null = null;

  constructor(private readonly url: URL) {}

  /** The answer's JSON. Anything but a 2xx fails, so that a refusal is never counted as work. */
  send<Answer>(
    method: 'GET' | 'POST',
    path: string,
    secret: string,
    headers = '',
    body = '',
  ): Promise<Answer> {
    if (performance.now() - this.lastUsedMs > LONGEST_IDLE_MS) this.close();
    this.lastUsedMs = performance.now();
    const head = `${method} ${path} HTTP/1.1\r\nHost: ${this.url.host}\r\nAuthorization: Bearer ${secret}\r\n`;
    const content = body && `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n`;
    (this.socket ??= this.open()).write(`${head}${headers}${content}\r\n${body}`);
    return new Promise(
      (resolve, reject) => (this.waiting = { resolve: resolve as (body: unknown) => void, reject }),
    );
  }

  close(): void {
    this.socket?.removeAllListeners('close').destroy();
    this.socket = null;
  }

  private open(): Socket {
    return connect({ host: this.url.hostname, port: Number(this.url.port), noDelay: true })
      .on('data', (chunk) => this.read(chunk))
      .on('error', (error) => this.waiting?.reject(error))
      .on('close', () => {
        this.socket = null;
        this.waiting?.reject(new Error('The server closed the connection.'));
      });
  }

  private read(chunk: Buffer): void {
    const bytes = (this.received = this.received ? Buffer.concat([this.received, chunk]) : chunk);
    const headEnd = bytes.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = bytes.toString('latin1', 0, headEnd);
    if (bytes.length < headEnd + 4 + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;
    const body = bytes.toString('utf8', headEnd + 4);
    const { waiting } = this;
    this.received = this.waiting = null;
    if (head.startsWith('HTTP/1.1 2')) waiting?.resolve(JSON.parse(body));
    else waiting?.reject(new Error(`${head.slice(9, 12)} ${body}`));
  }
}
