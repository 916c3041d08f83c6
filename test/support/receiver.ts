import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

type Answer = (response: ServerResponse, call: Received) => unknown;

/** An operator's server on loopback, which keeps the calls that it gets. */
export class Receiver {
  readonly calls: Received[] = [];
  connections = 0;
  port: number;
  url: string;
  readonly server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const call = { path: request.url, headers: request.headers, body };
    this.calls.push(call);
    this.answer(response, call);
  }).on('connection', () => this.connections++);

  constructor(public answer: Answer) {}

  close() {
    this.server.close().closeAllConnections();
  }
}

/** Gives a function that starts a receiver. Each is closed when its test ends. */
export function useReceivers() {
  const open: Receiver[] = [];
  afterEach(() => open.splice(0).forEach((receiver) => receiver.close()));
  return async (answer: Answer = (response) => response.end()) => {
    const receiver = new Receiver(answer);
    open.push(receiver);
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    receiver.port = (receiver.server.address() as AddressInfo).port;
    receiver.url = `http://127.0.0.1:${receiver.port}`;
    return receiver;
  };
}

/** The call's JSON, if the Standard Webhooks library finds it signed with `secret`. Else it throws. */
export function verified({ body, headers }: Received, secret: string) {
  new Webhook(secret).verify(body, headers as Record<string, string>);
  return JSON.parse(body);
}
