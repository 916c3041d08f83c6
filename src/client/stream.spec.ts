import { Pitboss } from '.';

/** A connection that sends `text` one byte at a time, and then closes or falls silent. */
const sending =
  (text, then = 'close') =>
  (request) => {
    const bytes = [...new TextEncoder().encode(text)];
    return new Response(
      new ReadableStream({
        start: (body) => request.signal.addEventListener('abort', () => body.error(request.signal.reason)),
        pull(body) {
          if (bytes.length > 0) body.enqueue(Uint8Array.of(bytes.shift()));
          else if (then === 'close') body.close();
        },
      }),
    );
  };
const message = (id, type) => `id: ${id}\nevent: ${type}\ndata: {"type":"${type}"}\n\n`;
const refusal = (status, code) => () => Response.json({ status, code, detail: 'No.' }, { status });
const noMore = refusal(409, 'session_ended');

function connecting(connections) {
  const requests = [];
  const fetch = async (request) => connections[requests.push(request) - 1](request);
  return { requests, api: new Pitboss({ baseUrl: 'http://127.0.0.1', token: 'secret', fetch }) };
}

async function typesIn(stream) {
  const types = [];
  for await (const { type } of stream) types.push(type);
  return types;
}

describe('the stream', () => {
  it('resumes after the last whole message', async () => {
    const { api, requests } = connecting([
      sending(`${message(1, 'snapshot')}: heartbeat\n\n${message(2, '名前').slice(0, -4)}`),
      () => Promise.reject(new TypeError('fetch failed')),
      sending(message(2, '名前')),
      noMore,
    ]);
    const states = [];
    const stream = api.stream('ses_1', { onConnection: (connected) => states.push(connected) });
    expect(await typesIn(stream)).toEqual(['snapshot', '名前']);
    expect(requests.map(({ headers }) => headers.get('last-event-id'))).toEqual([null, '1', '1', '2']);
    expect(states).toEqual([true, false, false, true, false]);
    expect(requests[0].url).not.toContain('secret');
  });

  it('replaces a connection that has fallen silent', async () => {
    const { api, requests } = connecting([sending('', 'silence'), noMore]);
    expect(await typesIn(api.stream('ses_1', { silenceMs: 20 }))).toEqual([]);
    expect(requests).toHaveLength(2);
  });

  it('outlasts a 503, and throws a refusal', async () => {
    const { api } = connecting([refusal(503, 'unavailable'), refusal(401, 'token_superseded')]);
    await expect(typesIn(api.stream('ses_1'))).rejects.toMatchObject({ code: 'token_superseded' });
  });

  it.each(['break', 'abort'])('hangs up on %s', async (way) => {
    const { api, requests } = connecting([sending(message(1, 'snapshot'), 'silence')]);
    const reader = new AbortController();
    for await (const { type } of api.stream('ses_1', { signal: reader.signal })) {
      expect(type).toBe('snapshot');
      if (way === 'break') break;
      reader.abort();
    }
    expect(requests.map(({ signal }) => signal.aborted)).toEqual([true]);
  });
});
