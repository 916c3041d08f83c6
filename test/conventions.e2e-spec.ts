import { brotliCompressSync, gzipSync } from 'node:zlib';
import request from 'supertest';
import { invalid, refused, useCasino } from './support';

const casino = useCasino();
const post = (body) => casino.operator.post('/v1/players', body);

describe('a body', () => {
  it.each(['{"externalId": ', '', 'null', '[]', '"text"', '{"externalId":"a","__proto__":{"x":1}}'])(
    'of %j is a problem',
    async (text) => {
      const answer = await post(text)
        .expect(400)
        .expect('Content-Type', /^application\/problem\+json/);
      expect(answer.body).toMatchObject({
        type: expect.any(String),
        title: expect.any(String),
        code: 'invalid_request',
      });
      expect(answer.body.errors).not.toHaveLength(0);
    },
  );

  it('is told all of its faults at once', async () => {
    const { errors } = await refused(post({ displayName: 5, 'a/b': 1 }), 400, 'invalid_request');
    expect(errors.map((error) => error.pointer).sort()).toEqual(['/a~1b', '/displayName', '/externalId']);
  });

  it.each(['constructor', 'toString'])('has no field %s', async (name) => {
    await refused(post({ externalId: 'a', [name]: 1 }), 400, 'invalid_request');
  });

  it('may be nested too deeply without harm', async () => {
    await refused(post(`{"externalId":${'['.repeat(30_000)}${']'.repeat(30_000)}}`), 400, 'invalid_request');
  });

  it('may start with a byte-order mark', async () => {
    await post('\ufeff{"externalId": "marked"}').expect(201);
  });

  describe('in another encoding', () => {
    const json = '{"externalId":"é"}';
    const sendBytes = (bytes, headers = {}) =>
      casino.operator
        .post('/v1/players')
        .type('json')
        .set(headers)
        .serialize((same) => same)
        .send(bytes);

    it.each([
      ['compressed (gzip)', gzipSync(json), { 'Content-Encoding': 'gzip' }],
      ['compressed (gzip)', gzipSync(json), {}],
      ['compressed (br)', brotliCompressSync(json), { 'Content-Encoding': 'br' }],
      ['in UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le'), {}],
      ['in UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le').swap16(), {}],
      ['in UTF-16', Buffer.from('{"externalId":"a"}', 'utf16le'), {}],
      ['in UTF-32', Buffer.from('{\0\0\0}\0\0\0'), {}],
      ['not UTF-8', Buffer.from(json, 'latin1'), {}],
    ])('is told that it is %s', async (cause, bytes, headers) => {
      expect((await invalid(sendBytes(bytes, headers), '')).detail).toContain(cause);
    });

    it('is read if it only claims to be', async () => {
      await sendBytes(Buffer.from(json), { 'Content-Encoding': 'gzip' }).expect(201);
    });

    it('is told its real fault if it only claims to be', async () => {
      const send = (headers?) => invalid(sendBytes(Buffer.from('{"externalId":\n'), headers), '');
      expect(await send({ 'Content-Encoding': 'gzip' })).toEqual(await send());
    });
  });

  it('has at most 64 KiB', async () => {
    await post('{"externalId":"padded"}'.padEnd(65_536)).expect(201);
    await refused(post('{"externalId":"padded"}'.padEnd(65_537)), 413, 'payload_too_large');
  });

  it.each(['text/plain', 'application/x-www-form-urlencoded'])('is not %s', async (type) => {
    await refused(post('{"externalId":"a"}').type(type), 415, 'unsupported_media_type');
  });

  it('is not needed for a DELETE that names JSON as its type', async () => {
    const seat = await casino.sit();
    await seat.delete(`/v1/sessions/${seat.id}`).type('json').expect(204);
  });
});

describe('a list', () => {
  it('comes newest first in pages of 25, with no gap or repeat while it grows', async () => {
    const ids = [];
    for (let made = 0; made < 30; made++) ids.unshift((await casino.table()).id);
    const first = await casino.auditor.read('/v1/tables');
    await casino.table();
    const second = await casino.auditor.read(`/v1/tables?cursor=${first.nextCursor}`);
    expect([first.data.length, second.nextCursor]).toEqual([25, null]);
    expect([...first.data, ...second.data].slice(0, 30).map(({ id }) => id)).toEqual(ids);
  });

  it('pages through entries that were written in the same instant', async () => {
    const seat = await casino.sit();
    await seat.playRound(Array(3).fill({ amount: 100 }));
    const path = `/v1/players/${seat.playerId}/ledger-entries`;
    expect(await casino.auditor.readAll(path, 1)).toEqual(await casino.auditor.readAll(path));
  });

  it.each([
    'limit=0',
    'limit=101',
    'limit=ten',
    'limit=1&limit=2',
    'cursor=nonsense',
    'cursor=%00',
    'status=lost',
    'from=yesterday',
    'from=2030-02-30T00:00:00Z',
    'playerId=%00',
    'colour=red',
  ])('refuses ?%s', async (query) => {
    await invalid(casino.auditor.get(`/v1/rounds?${query}`), expect.stringContaining(query.split('=')[0]));
  });
});

it.each(['/v1/dice', '/v1/tables/tbl_none', '/v1/rounds/%00', `/v1/shoes/${'x'.repeat(500)}`])(
  'finds nothing at %s',
  async (path) => {
    await refused(casino.admin.get(path), 404, 'not_found');
  },
);

describe('a path', () => {
  // These are in no OpenAPI document, which the usual client would hold them against.
  const send = (method, path) =>
    request(casino.url)[method](path).auth(casino.admin.secret, { type: 'bearer' });

  it.each(['/v1/presets/', '/v1/presets//?limit=25', '//v1/presets'])('may be written %s', async (path) => {
    expect((await send('get', path).expect(200)).body).toEqual(await casino.admin.read('/v1/presets'));
  });

  it('may end in a slash for a write too', async () => {
    await send('post', '/v1/players/').send({ externalId: 'slashed' }).expect(201);
  });

  it('of a page is sent on without its last slash', async () => {
    await send('get', '/play/?a=1').expect(308).expect('Location', '../play?a=1');
    await send('get', '/nothing/').expect(404);
  });

  it.each([
    ['put', '/v1/tables', 'GET, HEAD, POST'],
    ['delete', '/v1/tables/tbl_1/', 'GET, HEAD, PATCH'],
    ['get', '/v1/rounds/rnd_1/void?a=1', 'POST'],
    ['post', '/health/live', 'GET, HEAD'],
    ['post', '/play', 'GET, HEAD'],
  ])('that takes no %s, as %s, names its methods', async (method, path, allowed) => {
    await refused(send(method, path).expect('Allow', allowed), 405, 'method_not_allowed');
  });

  it('that is unknown is so for every method', async () => {
    await refused(send('post', '/v1/dice'), 404, 'not_found');
  });
});

it('answers a path that cannot be decoded with a problem', async () => {
  await refused(casino.admin.get('/v1/tables/%E0%A4%A'), 400, 'invalid_request');
});

it.each(['Bearer', 'Bearer wrong', 'Basic YTpi'])('does not know the credential "%s"', async (header) => {
  const answer = await casino.anonymous.get('/v1/tables').set('Authorization', header);
  expect([answer.status, answer.body.code]).toEqual([401, 'unauthenticated']);
  expect(answer.headers['www-authenticate']).toMatch(/^Bearer/);
});

it('serves its health and its documents without a credential', async () => {
  for (const path of ['/health/live', '/health/ready']) await casino.anonymous.read(path);
  expect((await casino.anonymous.read('/openapi.json')).openapi).toMatch(/^3\.1/);
  await casino.anonymous.get('/docs').redirects(1).expect(200).expect('Content-Type', /html/);
});

describe('a browser on another origin', () => {
  const names = (header) => header.toLowerCase().split(/, */);

  it.each(['POST', 'PATCH', 'PUT', 'DELETE'])(
    'may send a %s with the headers of this API',
    async (method) => {
      const wanted = ['authorization', 'content-type', 'idempotency-key', 'if-match', 'last-event-id'];
      const { headers } = await request(casino.url)
        .options('/v1/tables')
        .set({ Origin: 'https://game.example', 'Access-Control-Request-Method': method })
        .set('Access-Control-Request-Headers', wanted.join(','))
        .expect(204);
      expect(headers['access-control-allow-methods']).toContain(method);
      expect(names(headers['access-control-allow-headers'])).toEqual(expect.arrayContaining(wanted));
    },
  );

  it('reads the headers that it needs, of a refusal too', async () => {
    const { headers } = await casino.anonymous.get('/v1/tables').set('Origin', 'https://game.example');
    expect(headers['access-control-allow-origin']).toBe('*');
    const needed = ['retry-after', 'etag', 'date', 'idempotent-replayed'];
    expect(names(headers['access-control-expose-headers'])).toEqual(expect.arrayContaining(needed));
  });

  describe('when origins are listed', () => {
    const strict = useCasino({ PITBOSS_CORS_ORIGINS: 'https://a.example, https://b.example' });

    it('is let in only if it is one of them', async () => {
      const allowed = async (origin) =>
        (await strict.admin.get('/v1/tables').set('Origin', origin)).headers['access-control-allow-origin'];
      expect([await allowed('https://b.example'), await allowed('https://c.example')]).toEqual([
        'https://b.example',
        undefined,
      ]);
    });
  });
});
