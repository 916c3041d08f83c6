import {
  bodyOf,
  describeOnServer,
  invalid,
  refused,
  Seat,
  Stream,
  useCasino,
  useTwin,
  waitFor,
} from '../support';
import { toldToRetry } from './helpers';

/** Sends bursts until one request is refused for its rate, and gives that answer. */
function firstRefusal(send, burst: number) {
  return waitFor('a 429', async () => {
    const responses = await Promise.all(Array.from({ length: burst }, send));
    return responses.find(({ status }) => status === 429);
  });
}

describe('rate limits', () => {
  const casino = useCasino({ PITBOSS_RATE_LIMIT: '1', PITBOSS_TRUSTED_PROXIES: '1' });

  it('hold a token until Retry-After has passed, and leave its neighbour alone', async () => {
    const [hasty, calm] = await casino.sitMany(await casino.table(), 2);
    const refusal = await firstRefusal(() => hasty.get(`/v1/sessions/${hasty.id}`), 5);
    await toldToRetry(refusal, 429);
    expect(await calm.balance()).toBe(100_000);
    await casino.passTime(Number(refusal.headers['retry-after']));
    expect(await hasty.balance()).toBe(100_000);
  });

  it('hold a key at 40 times that', async () => {
    const refusal = await firstRefusal(() => casino.auditor.get('/v1/presets?limit=1'), 100);
    expect(refusal.body.detail).toContain('40 requests a second');
  });

  it.each([
    ['an address', () => '192.0.2.1'],
    ['an address with ever new ports', (count) => `192.0.2.3:${1024 + count}`],
    ['an IPv6 network', (count) => `[2001:db8::${count}]:${1024 + count}`],
  ])('hold %s that guesses, by what the trusted proxy says of it', async (_, addressOf) => {
    let guesses = 0;
    const from = (address, client) =>
      client.get('/v1/tables').set('X-Forwarded-For', `claimed-${guesses++}, ${address}`);
    await toldToRetry(
      await firstRefusal(() => from(addressOf(guesses), casino.as(`guess-${guesses}`)), 60),
      429,
    );
    expect(guesses).toBeGreaterThan(100);
    await from(addressOf(0), casino.admin).expect(200);
    await refused(from('192.0.2.2', casino.as('guess')), 401, 'unauthenticated');
  });
});

describe.each([
  [undefined, 72],
  ['620', 620],
])('with PITBOSS_KEEP_ALIVE_SECONDS=%s', (PITBOSS_KEEP_ALIVE_SECONDS, seconds) => {
  const casino = useCasino({ PITBOSS_KEEP_ALIVE_SECONDS });

  it(`an idle connection is kept for ${seconds} s`, async () => {
    expect((await fetch(`${casino.url}/health/live`)).headers.get('keep-alive')).toBe(`timeout=${seconds}`);
  });
});

describe('any request', () => {
  const casino = useCasino();

  it.each(['/health/live', '/v1/tables', '/v1/nothing', '/v1/tables/%zz', '/openapi.json', '/docs'])(
    'to %s is answered with the security headers and an id',
    async (path) => {
      expect((await casino.anonymous.get(path)).headers).toMatchObject({
        'cache-control': 'no-store',
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
        'referrer-policy': 'no-referrer',
        'strict-transport-security': 'max-age=31536000',
        'x-content-type-options': 'nosniff',
        'x-request-id': expect.stringMatching(/^req_/),
      });
    },
  );

  it('is refused a search that is not UTF-8, instead of being told that nothing matches', async () => {
    await bodyOf(casino.tryTransfer(await casino.player(), { amount: 1, reference: 'café 5%' }), 201);
    await invalid(casino.operator.get('/v1/transfers?reference=caf%E9%205%25'), '');
    expect((await casino.operator.read('/v1/transfers?reference=caf%C3%A9%205%25')).data).toHaveLength(1);
  });
});

describeOnServer('a key that is revoked on one instance', () => {
  const casino = useCasino();
  const twin = useTwin(casino);

  it('stops on another at once, and its tokens and streams within five seconds', async () => {
    const key = await casino.key('operator');
    const [table, player] = [await casino.table(), await casino.player()];
    const session = twin.as(key.secret).post('/v1/sessions', { playerId: player.id, tableId: table.id });
    const seat = new Seat(twin, await bodyOf(session, 201));
    const stream = await Stream.open(seat);
    const round = await seat.deal('TS 9H KD 9C');

    await casino.admin.delete(`/v1/keys/${key.id}`).expect(204);
    await refused(twin.as(key.secret).get('/v1/players'), 401, 'unauthenticated');
    await casino.passTime(5);
    await refused(seat.tryAct(round, 'stand'), 401, 'unauthenticated');
    await stream.ended();
  });
});
