import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '../src/platform/config';
import { isPublicAddress } from '../src/platform/outbound/addresses';
import { Outbound } from '../src/platform/outbound/outbound';
import { systemResolver, type Resolver } from '../src/platform/outbound/resolver';
import { newSigningSecret } from '../src/platform/outbound/signature';
import { scratchFolder } from './support/database';
import { useReceivers, verified } from './support/receiver';

const receive = useReceivers();
const secret = newSigningSecret();
const toLoopback: Resolver = async () => ['127.0.0.1'];

const made: Outbound[] = [];
afterEach(() => Promise.all(made.splice(0).map((outbound) => outbound.close())));

function caller({ allowPrivate = true, resolver = toLoopback } = {}) {
  const outbound = new Outbound({ allowPrivate, resolver });
  made.push(outbound);
  return {
    check: (url: string) => outbound.checkUrl(url, '/url'),
    post: (url: string, more = {}) =>
      outbound.post({
        url,
        id: 'one',
        body: '{"name":"Zoë"}',
        secrets: [secret],
        timeoutMs: 20_000,
        ...more,
      }),
  };
}

describe('a call', () => {
  it('is signed with each secret, and gives the answer', async () => {
    const receiver = await receive((response) => response.writeHead(402).end('{"code":"é"}'));
    const second = newSigningSecret();
    const outcome = await caller().post(`http://hooks.test:${receiver.port}/a?b=c`, {
      secrets: [secret, second],
    });
    expect(outcome).toEqual({ status: 402, body: '{"code":"é"}' });
    const [call] = receiver.calls;
    expect(call).toMatchObject({
      path: '/a?b=c',
      headers: {
        'webhook-id': 'one',
        'content-type': 'application/json',
        host: `hooks.test:${receiver.port}`,
      },
    });
    expect([verified(call, secret), verified(call, second)]).toEqual([{ name: 'Zoë' }, { name: 'Zoë' }]);
    expect(() => verified(call, newSigningSecret())).toThrow();
  });

  it('follows no redirect', async () => {
    const receiver = await receive((response) => response.writeHead(307, { location: '/other' }).end());
    expect(await caller().post(receiver.url)).toEqual({ status: 307, body: '' });
    expect(receiver.calls).toHaveLength(1);
  });

  it('uses its connections again', async () => {
    const [receiver, { post }] = [await receive(), caller()];
    for (let count = 0; count < 20; count++) await post(receiver.url);
    expect(receiver.calls).toHaveLength(20);
    expect(receiver.connections).toBeLessThan(10);
  });

  it('takes a new connection if the other side has just closed the last', async () => {
    const [receiver, { post }] = [await receive(), caller()];
    for (let count = 0; count < 20; count++) {
      expect(await post(receiver.url)).toMatchObject({ status: 200 });
      await new Promise(count % 2 ? setImmediate : (resolve) => setTimeout(resolve, 1));
      receiver.server.closeAllConnections();
    }
    expect(receiver.calls).toHaveLength(20);
  });

  it('is not sent again when a used connection drops it', async () => {
    const [receiver, { post }] = [await receive(), caller()];
    await post(receiver.url);
    await new Promise(setImmediate);
    receiver.answer = (response) => response.destroy();
    expect(await post(receiver.url)).toEqual({ failure: expect.stringContaining('closed') });
    receiver.answer = (response) => response.end();
    await post(receiver.url);
    expect(receiver.calls).toHaveLength(3);
  });

  it.each([
    ['too much', (response) => response.end(Buffer.alloc(65_537)), 'The answer is larger than 64 KB.'],
    ['nonsense', (response) => response.socket.end('<secret>\r\n\r\n'), 'The answer is not HTTP.'],
    ['a part', (response) => response.socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{'), 'closed'],
    [
      'huge headers',
      (response) => response.setHeader('a', 'a'.repeat(99_000)).end(),
      'headers are too large',
    ],
  ])('fails if it is answered with %s', async (_, answer, failure) => {
    expect(await caller().post((await receive(answer)).url)).toEqual({
      failure: expect.stringContaining(failure),
    });
  });

  it('says why it could not connect', async () => {
    const { port } = await receive();
    expect(await caller().post(`https://hooks.test:${port}`)).toEqual({
      failure: 'The TLS handshake failed.',
    });
    const nameless = caller({ resolver: () => Promise.reject(new Error('internal')) });
    expect(await nameless.post(`http://hooks.test:${port}`)).toEqual({
      failure: "The host's name has no address.",
    });
  });

  it('ends in time though the answer drips', async () => {
    const receiver = await receive((response) => {
      const drip = setInterval(() => response.write('.'), 5);
      response.on('close', () => clearInterval(drip));
    });
    expect(await caller().post(receiver.url, { timeoutMs: 60 })).toEqual({
      failure: 'No answer came within 60 ms.',
    });
  });

  it('is never sent if its time ran out during the lookup', async () => {
    let answerLookup;
    const { post } = caller({ resolver: () => new Promise((resolve) => (answerLookup = resolve)) });
    const receiver = await receive();
    expect(await post(`http://hooks.test:${receiver.port}`, { timeoutMs: 10 })).toHaveProperty('failure');
    answerLookup(['127.0.0.1']);
    await once(receiver.server, 'connection');
    await post(receiver.url, { id: 'later' });
    expect(receiver.calls.map(({ headers }) => headers['webhook-id'])).toEqual(['later']);
  });

  it('waits for no other, even to the same host, and can be cancelled', async () => {
    const receiver = await receive((response, { path }) => path === '/quick' && response.end());
    const [{ post }, stop] = [caller(), new AbortController()];
    const hanging = Array.from({ length: 50 }, () => post(receiver.url, { signal: stop.signal }));
    expect(await post(`${receiver.url}/quick`)).toMatchObject({ status: 200 });
    stop.abort();
    expect(await Promise.all(hanging)).toEqual(Array(50).fill({ failure: 'The call was cancelled.' }));
  });
});

describe('the address guard', () => {
  const cure = expect.stringContaining('PITBOSS_ALLOW_PRIVATE_URLS=true');

  it('tells public addresses from all others', () => {
    const others = `0.0.0.0 127.8.9.1 10.0.0.1 172.31.0.1 192.168.0.1 169.254.0.1 100.64.0.1 198.18.0.1 192.0.2.1 224.0.0.1
      240.0.0.1 255.255.255.255 :: ::1 fe80::1 fec0::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 ::11.0.0.1
      64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1 nonsense`;
    expect(others.split(/\s+/).filter(isPublicAddress)).toEqual([]);
    const open = ['11.0.0.1', '172.32.0.1', '2a00::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'];
    expect(open.filter(isPublicAddress)).toEqual(open);
  });

  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'hooks.test'])(
    'refuses %s when it is set, and when it is called',
    async (host) => {
      const [receiver, { check, post }] = [await receive(), caller({ allowPrivate: false })];
      const url = `https://${host}:${receiver.port}`;
      await expect(check(url)).rejects.toMatchObject({
        status: 400,
        extra: { errors: [{ pointer: '/url', detail: cure }] },
      });
      expect(await post(url)).toEqual({ failure: cure });
      expect(receiver.connections).toBe(0);
    },
  );

  it('refuses a name that has come to lead to loopback', async () => {
    const answers = [[], ['127.0.0.1']];
    const { check, post } = caller({ allowPrivate: false, resolver: async () => answers.shift() });
    const receiver = await receive();
    await check(`https://hooks.test:${receiver.port}`);
    expect(await post(`https://hooks.test:${receiver.port}`)).toEqual({ failure: cure });
    expect(receiver.connections).toBe(0);
  });

  it('takes a name only if all its addresses are public, and only with https', async () => {
    const leadingTo = (...addresses) =>
      caller({ allowPrivate: false, resolver: async () => addresses }).check;
    await leadingTo('11.0.0.1')('https://hooks.test');
    await expect(leadingTo('11.0.0.1', '127.0.0.1')('https://hooks.test')).rejects.toThrow('private');
    await expect(leadingTo('11.0.0.1')('http://hooks.test')).rejects.toThrow('Use https');
  });

  it.each([
    ['hooks.test', 'must look like'],
    ['ftp://hooks.test', 'must look like'],
    ['https://hooks.test/a\nb', 'no spaces'],
    [`https://hooks.test/${'a'.repeat(2000)}`, '2000 characters'],
    ['https://ada:pass@hooks.test', 'no user or password'],
    ['https://hooks.test/#', 'no fragment'],
  ])('always refuses a URL of the wrong form (%#)', (url, detail) =>
    expect(caller().check(url)).rejects.toThrow(detail),
  );

  it('is off by default on the embedded database only', () => {
    const allowed = (env) => loadConfig(env).allowPrivateUrls;
    const DATABASE_URL = 'postgres://db/a';
    expect([allowed({}), allowed({ PITBOSS_ALLOW_PRIVATE_URLS: 'false' })]).toEqual([true, false]);
    expect([
      allowed({ DATABASE_URL }),
      allowed({ DATABASE_URL, PITBOSS_ALLOW_PRIVATE_URLS: 'true' }),
    ]).toEqual([false, true]);
    expect(() => allowed({ PITBOSS_ALLOW_PRIVATE_URLS: 'yes' })).toThrow('must be true or false');
  });
});

describe('the resolver', () => {
  it('reads the hosts file, asks DNS, and is not held up by names that hang', async () => {
    const server = createSocket('udp4').on('message', (query, { port }) => {
      const questionEnd = query.indexOf(0, 12) + 5;
      // Only the IPv4 address of good.test gets an answer.
      if (!query.includes('good') || query.readUInt16BE(questionEnd - 4) !== 1) return;
      const header = Buffer.from([query[0], query[1], 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0]);
      const answer = Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 9, 0, 4, 127, 0, 0, 3]);
      server.send(Buffer.concat([header, query.subarray(12, questionEnd), answer]), port, '127.0.0.1');
    });
    await once(server.bind(0, '127.0.0.1'), 'listening');
    const hostsFile = join(scratchFolder(), 'hosts');
    writeFileSync(hostsFile, '# 127.0.0.9 wallet\r\n127.0.0.2\tother Wallet # good.test\r\n');
    const dnsServers = [`127.0.0.1:${server.address().port}`];
    const resolve = systemResolver({ localNames: false, hostsFile, dnsServers });
    try {
      const hanging = Array.from({ length: 8 }, (_, index) =>
        resolve(`hang${index}.test`).catch(() => 'failed'),
      );
      const found = Promise.all(['good.test', 'wallet.', 'app.localhost'].map(resolve));
      expect(await Promise.race([found, ...hanging])).toEqual([
        ['127.0.0.3'],
        ['127.0.0.2'],
        ['127.0.0.1', '::1'],
      ]);
    } finally {
      server.close();
    }
  });
});
