import { connect } from 'node:net';
import type { Answer } from '../support/contract';
import { toJson } from './hostile-values';

/** A request that is still open to change. */
export interface Draft {
  method: string;
  /** With its `{parameters}`. */
  route: string;
  /** Already escaped, as are the values of `query`. */
  path: Record<string, string>;
  query: [string, string][];
  headers: Record<string, string | undefined>;
  /** A `Buffer` is sent as it is. */
  body?: unknown;
}

export type Reply = Answer | 'closed' | 'hung';

const HANG_MS = 60_000;
const DRIP_MS = 500;

/** A lone surrogate is written as the three bytes that UTF-8 forbids. */
export function escaped(text: string): string {
  return [...text]
    .map((letter) => (letter.isWellFormed() ? encodeURIComponent(letter) : '%ED%A0%80'))
    .join('');
}

export function urlOf({ route, path, query }: Draft): string {
  const search = query.map((pair) => pair.join('=')).join('&');
  return route.replace(/\{(\w+)\}/g, (_, name: string) => path[name] ?? '') + (search && `?${search}`);
}

export function bytesOf(draft: Draft): Buffer {
  const { method, body } = draft;
  const content = Buffer.isBuffer(body) ? body : Buffer.from(body === undefined ? '' : toJson(body));
  const framing =
    body === undefined ? {} : { 'content-type': 'application/json', 'content-length': content.length };
  const headers = Object.entries({ host: 'localhost', connection: 'close', ...framing, ...draft.headers })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `${method.toUpperCase()} ${urlOf(draft)} HTTP/1.1\r\n${headers.join('')}\r\n`;
  return Buffer.concat([Buffer.from(head), content]);
}

/** Sends bytes that an HTTP client would refuse to. With `drip`, a space follows them twice a second. */
export function transmit(port: number, bytes: Buffer, drip = false): Promise<Reply> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const socket = connect(port, '127.0.0.1');
    const dripping = drip ? setInterval(() => socket.write(' '), DRIP_MS) : undefined;
    const limit = setTimeout(() => (resolve('hung'), socket.destroy()), HANG_MS);
    socket.on('error', () => undefined).write(bytes);
    socket.on('data', (chunk: Buffer) => {
      clearInterval(dripping);
      if (chunks.push(chunk) === 1 && chunk.includes('content-type: text/event-stream')) socket.destroy();
    });
    socket.on('close', () => {
      clearTimeout(limit);
      clearInterval(dripping);
      resolve(parse(Buffer.concat(chunks)));
    });
  });
}

function parse(bytes: Buffer): Reply {
  const bodyAt = bytes.indexOf('\r\n\r\n') + 4;
  if (bodyAt < 4) return 'closed';
  const head = bytes.toString('latin1', 0, bodyAt);
  const header = (name: string) => new RegExp(`^${name}: *([^;\r]*)`, 'im').exec(head)?.[1];
  const length = header('content-length');
  const text = bytes.toString('utf8', bodyAt, length ? bodyAt + Number(length) : undefined);
  const type = header('content-type') ?? '';
  return {
    status: Number(head.slice(9, 12)),
    type,
    text,
    body: /[/+]json$/.test(type) ? jsonOrNull(text) : null,
  };
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
