import { isProblem, Pitboss } from '.';

const problem = (status, code, headers = {}) =>
  Response.json({ status, code, title: code, detail: `About ${code}.` }, { status, headers });
const created = () => Response.json({ id: 'rnd_1' }, { status: 201 });
const lost = () => Promise.reject(new TypeError('fetch failed'));
const silent = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const cutShort = () =>
  new Response(new ReadableStream({ pull: (body) => body.error(new TypeError('terminated')) }));

/** A client whose tries get these answers in turn. */
function answering(answers, options = {}) {
  const tries = [];
  const fetch = async (request) => {
    const sent = { at: Date.now(), key: request.headers.get('idempotency-key'), body: undefined };
    const answer = answers[tries.push(sent) - 1];
    sent.body = await request.text();
    return answer(request);
  };
  return { tries, api: new Pitboss({ baseUrl: 'http://127.0.0.1', token: 'secret', fetch, ...options }) };
}

/** The result or the error of a call, with every pause skipped. */
async function settled(call) {
  let done = false;
  const result = call.catch((error) => error).finally(() => (done = true));
  while (!done) {
    await new Promise(setImmediate);
    jest.advanceTimersByTime(50);
  }
  return result;
}

const bet = (api, options = {}) => settled(api.bet('ses_1', { bets: [{ amount: 100 }] }, options));

beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

describe('a request', () => {
  it.each(['post', 'put', 'patch', 'delete'])(
    'to %s has one idempotency key for all its tries',
    async (method) => {
      const { api, tries } = answering([lost, created]);
      await settled(api[method]('/v1/things'));
      expect(tries.map(({ key }) => key)).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), tries[0].key]);
    },
  );

  it('that places no bet gets no client seed', async () => {
    const { api, tries } = answering([created]);
    await settled(api.bet('ses_1', { bets: [] }, { idempotencyKey: 'mine' }));
    expect(JSON.parse(tries[0].body)).toEqual({ bets: [] });
  });

  it.each([
    ['a lost connection', lost],
    ['silence', silent],
    ['half an answer', cutShort],
    ['429', () => problem(429, 'rate_limited')],
    ['503', () => problem(503, 'unavailable')],
    ["a proxy's 502", () => new Response('Bad gateway', { status: 502 })],
    ['a twin in flight', () => problem(409, 'request_in_flight')],
  ])('is sent again after %s, with the same key and seed', async (_, failure) => {
    const { api, tries } = answering([failure, created]);
    expect(await bet(api)).toEqual({ id: 'rnd_1' });
    expect(tries[0].key).toMatch(/^[0-9a-f]{32}$/);
    expect(tries[1]).toMatchObject({ key: tries[0].key, body: tries[0].body });
  });

  it('has a key and a seed of its own', async () => {
    const { api, tries } = answering([created, created]);
    await bet(api);
    await bet(api);
    expect(new Set(tries.flatMap(({ key, body }) => [key, JSON.parse(body).clientSeed])).size).toBe(4);
  });

  it.each([
    [{ 'retry-after': '7' }],
    [{ 'retry-after': 'Mon, 01 Jan 2001 00:00:07 GMT', date: 'Mon, 01 Jan 2001 00:00:00 GMT' }],
  ])('waits as %j asks', async (headers) => {
    const { api, tries } = answering([() => problem(429, 'rate_limited', headers), created]);
    await bet(api);
    expect(tries[1].at - tries[0].at).toBeGreaterThanOrEqual(7000);
  });

  it.each([
    [402, 'insufficient_funds', {}],
    [409, 'decision_closed', {}],
    [503, 'unavailable', { 'retry-after': '3600' }],
  ] as const)('is refused at once with %i %s %j', async (status, code, headers) => {
    const { api, tries } = answering([() => problem(status, code, headers)]);
    const error = await bet(api);
    expect(error).toMatchObject({ status, code, message: `About ${code}.` });
    expect([isProblem(error, code), isProblem(error, 'not_found'), tries.length]).toEqual([true, false, 1]);
  });

  it('gives up after its retries', async () => {
    const { api, tries } = answering([lost, lost, lost, created], { retries: 2 });
    expect((await bet(api)).message).toBe('fetch failed');
    expect(tries).toHaveLength(3);
  });

  it('gives up at once on a code that its caller names, and on no other', async () => {
    const answers = [() => problem(503, 'unavailable'), () => problem(503, 'wallet_unavailable'), created];
    const { api } = answering(answers, { giveUpOn: ['wallet_unavailable'] });
    expect(isProblem(await bet(api), 'wallet_unavailable')).toBe(true);
  });

  it('is not sent again once its caller has aborted it', async () => {
    const caller = new AbortController();
    const { api, tries } = answering([() => (caller.abort(), problem(503, 'unavailable')), created]);
    expect((await bet(api, { signal: caller.signal })).name).toBe('AbortError');
    expect(tries).toHaveLength(1);
  });

  it("refuses a bet under the caller's key that a repeat could not match", async () => {
    const { api, tries } = answering([created]);
    expect((await bet(api, { idempotencyKey: 'mine' })).message).toMatch(/Give a clientSeed/);
    expect(tries).toHaveLength(0);
  });

  it('names an answer that is not from the service', async () => {
    const error = await bet(answering([() => new Response('<h1>Not found</h1>', { status: 404 })]).api);
    expect([isProblem(error), error.message]).toEqual([false, expect.stringMatching(/answered 404/)]);
  });
});

it("keeps the service's time on a device whose clock is wrong", async () => {
  const date = new Date(Date.now() + 3_600_000).toUTCString();
  const { api } = answering([() => Response.json({}, { headers: { date } })]);
  await bet(api);
  expect(Math.abs(api.now() - Date.now() - 3_600_000)).toBeLessThan(2000);
});

it.each([
  [{ baseUrl: 'localhost:3000', token: 'secret' }, /baseUrl/],
  [{ baseUrl: undefined, token: 'secret' }, /baseUrl/],
  [{ baseUrl: 'http://127.0.0.1', token: undefined }, /token/],
])('refuses the options %j', (options, message) => {
  expect(() => new Pitboss(options)).toThrow(message);
});
