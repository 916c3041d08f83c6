import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Log } from '../platform/log';
import { FairQueue } from '../platform/sharing/fair-queue';
import { Downloads } from './downloads';

const MOST_PER_KEY = 8;
const caller = (operatorId = 'opr_a', keyId = 'key_1', signal = new AbortController().signal) => ({
  operatorId,
  party: [operatorId, operatorId + keyId],
  signal,
});

async function* parts(count = Infinity) {
  for (let made = 0; made < count; made++) yield 'x'.repeat(100_000);
}

let downloads: Downloads;
const open = async (source = parts(), call = caller()) =>
  (await downloads.start(call, source, 'text/plain', 'a.txt')).getStream();
const fill = (count = MOST_PER_KEY) => Promise.all(Array.from({ length: count }, () => open()));
const refusal = { code: 'rate_limited' };

beforeEach(() => {
  // No statement is made here: only the places and the turns are tested.
  const turns = new FairQueue({ atOnce: 10, waiting: 100, waitMs: 3000 });
  downloads = new Downloads({ turns, inTurns: () => null }, new Log('silent'));
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
});
afterEach(() => jest.useRealTimers());

it("refuses one too many, but not another key's or operator's", async () => {
  await fill();
  await expect(open()).rejects.toMatchObject(refusal);
  await expect(downloads.run(caller(), async () => 1)).rejects.toMatchObject(refusal);
  expect(await text(await open(parts(2), caller('opr_b')))).toHaveLength(200_000);
  expect(await text(await open(parts(2), caller('opr_a', 'key_2')))).toHaveLength(200_000);
});

it('frees the place of a read that ends, fails or is abandoned', async () => {
  await fill(MOST_PER_KEY - 1);
  const whole = await open(parts(1));
  await once(whole.resume(), 'close');
  await once((await open()).destroy(), 'close');
  const hangUp = new AbortController();
  const unread = await open(parts(), caller('opr_a', 'key_1', hangUp.signal));
  hangUp.abort();
  await once(unread, 'close');
  const failing = Object.assign(parts(), { next: () => Promise.reject(new Error('away')) });
  await expect(open(failing)).rejects.toThrow('away');
  await expect(downloads.run(caller(), () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(await downloads.run(caller(), async () => 'room')).toBe('room');
});

it('cuts off a download that nobody reads', async () => {
  const streams = await fill();
  const closed = streams.map((stream) => new Promise((resolve) => stream.on('close', resolve)));
  jest.advanceTimersByTime(120_000);
  await Promise.all(closed);
  expect(streams.every((stream) => stream.errored)).toBe(true);
  expect(await fill()).toHaveLength(MOST_PER_KEY);
});
