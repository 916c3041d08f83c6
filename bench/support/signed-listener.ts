import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const TOLERANCE_MS = 5 * 60_000;
const STALE = 'The timestamp is over five minutes off.';

/** An operator's server on 127.0.0.1, which takes calls that are signed as Standard Webhooks. It shares no code with Pitboss. */
export abstract class SignedListener {
  /** Set by `start`. It stays the same when the listener is started again. */
  url = '';
  /** A call must be signed with one of these. */
  secrets: string[] = [];
  /** The time that timestamps are held against. A test that jumps ahead gives its own. */
  now = () => Date.now();
  /** While the caller's machine is known to have a wrong time, its calls are refused but are no violation. */
  wrongClockExpected = false;
  /** What the caller did against the protocol. */
  readonly violations: string[] = [];
  private readonly server = createServer(
    { keepAliveTimeout: 120_000, noDelay: true },
    (request, response) => {
      let text = '';
      request.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      request.on('end', () => this.admit(request, text, response));
    },
  );

  protected abstract take(request: IncomingMessage, text: string, response: ServerResponse): Promise<void>;

  async start(): Promise<this> {
    await once(this.server.listen(this.url ? Number(new URL(this.url).port) : 0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** Cuts every connection, and refuses new ones. What it remembers stays. */
  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private admit(request: IncomingMessage, text: string, response: ServerResponse): void {
    const reject = (status: number, code: string, what: string) => {
      this.violations.push(`${request.url} ${String(request.headers['webhook-id'])}: ${what}`);
      sendJson(response, status, { code });
    };
    const flaw = this.flawInSignature(request.headers, text);
    if (flaw === STALE && this.wrongClockExpected) sendJson(response, 401, { code: 'bad_signature' });
    else if (flaw) reject(401, 'bad_signature', flaw);
    else
      this.take(request, text, response).catch((error: Error) => reject(400, 'bad_request', error.message));
  }

  protected flawInSignature(headers: IncomingHttpHeaders, text: string): string | null {
    const header = (name: string) => String(headers[`webhook-${name}`]);
    if (!(Math.abs(Number(header('timestamp')) * 1000 - this.now()) <= TOLERANCE_MS)) return STALE;
    const signatures = header('signature').split(' ');
    const hasSigned = (secret: string) => {
      const hmac = createHmac('sha256', Buffer.from(secret.replace(/^whsec_/, ''), 'base64'));
      hmac.update(`${header('id')}.${header('timestamp')}.${text}`);
      return signatures.includes(`v1,${hmac.digest('base64')}`);
    };
    return this.secrets.some(hasSigned) ? null : 'The signature is wrong.';
  }
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}
