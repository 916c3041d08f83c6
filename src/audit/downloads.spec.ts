import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Log } from '../platform/log';
import { Downloads, MOST_PER_OPERATOR } from './downloads';

async function* parts(count = Infinity) {
  for (let made = 0; made < count; made++) yield 'x'.repeat(100_000);
}

let downloads: Downloads;
const open = async (source = parts(), operatorId = 'opr_a') =>
  (await downloads.start(operatorId, source, 'text/plain', 'a.txt')).getStream();
const fill = (count = MOST_PER_OPERATOR) => Promise.all(Array.from({ length: count }, () => open()));
const refusal = { code: 'rate_limited' };

beforeEach(() => {
  downloads = new Downloads(new Log('silent'));
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
});
afterEach(() => jest.useRealTimers());

it("refuses one too many, but not another operator's", async () => {
  await fill();
  await expect(open()).rejects.toMatchObject(refusal);
  await expect(downloads.run('opr_a', async () => 1)).rejects.toMatchObject(refusal);
  expect(await text(await open(parts(2), 'opr_b'))).toHaveLength(200_000);
});

it('frees the place of a read that ends, fails or is abandoned', async () => {
  await fill(MOST_PER_OPERATOR - 1);
  const whole = await open(parts(1));
  await once(whole.resume(), 'close');
  await once((await open()).destroy(), 'close');
  const failing = Object.assign(parts(), { next: () => Promise.reject(new Error('away')) });
  await expect(open(failing)).rejects.toThrow('away');
  await expect(downloads.run('opr_a', () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(await downloads.run('opr_a', async () => 'room')).toBe('room');
});

it('cuts off a download that nobody reads', async () => {
  const streams = await fill();
  const closed = streams.map((stream) => new Promise((resolve) => stream.on('close', resolve)));
  jest.advanceTimersByTime(120_000);
  await Promise.all(closed);
  expect(streams.every((stream) => stream.errored)).toBe(true);
  expect(await fill()).toHaveLength(MOST_PER_OPERATOR);
});
