import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Another origin, which answers every request with its `html`. */
export function useSite() {
  const site = { url: '', html: '' };
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(site.html),
  );
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => void server.close().closeAllConnections());
  return site;
}
