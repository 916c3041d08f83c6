import fc from 'fast-check';
import { FairLine } from './fair-line';
import { FairQueue } from './fair-queue';
import { Shares } from './shares';

const UNAVAILABLE = { code: 'unavailable' };
const settled = () => new Promise(setImmediate);

/** 'ak1' is the first key of operator a, and 'bp2' the second player of operator b. */
const partyOf = (name: string) => [name.slice(0, 1), name.slice(0, 2), name];

function takeAll(shares: Shares, nameOf: (count: number) => string) {
  let count = 0;
  while (shares.hasRoomFor(partyOf(nameOf(count)))) shares.take(partyOf(nameOf(count++)));
  return count;
}

/** Each task runs until the test ends it. */
function queueOf(limits) {
  const queue = new FairQueue({ atOnce: 1, waiting: 100, waitMs: 3000, ...limits });
  const running = [];
  const add = (name, signal?) =>
    queue.run(
      { party: partyOf(name), signal },
      () => new Promise((end, fail) => running.push({ name, end, fail })),
    );
  return { queue, running, add };
}

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

describe('shares', () => {
  it.each([
    ['one credential', 600, () => 'ak1'],
    ["an operator's players", 800, (count) => `ap${count}`],
    ['an operator', 900, (count) => `a${'kp'[count % 2]}${count}`],
    ['many operators', 1200, (count) => `${String.fromCharCode(1000 + count)}k1`],
  ])('of 1,200 places, %s can take %i', (_, most, nameOf) => {
    expect(takeAll(new Shares(1200), nameOf)).toBe(most);
  });

  it("leave room in a pool of ten for a greedy player's fellows, for their staff, and for two more operators", () => {
    const shares = new Shares(10);
    const taken = ['ap1', 'ap2', 'ak1', 'bk1', 'ck1'].map((name) => takeAll(shares, () => name));
    expect(taken).toEqual([5, 1, 1, 1, 1]);
  });
});

it('a line serves operators in turn, and the credentials of each, and keeps the order of each credential', () => {
  const line = new FairLine(100);
  for (const id of ['ak1 1', 'ak1 2', 'ak1 3', 'ak2 1', 'bp1 1', 'bp1 2'])
    line.add({ party: partyOf(id.slice(0, 3)), id });
  const served = Array.from({ length: 7 }, () => line.next()?.id);
  expect(served).toEqual(['ak1 1', 'bp1 1', 'ak2 1', 'bp1 2', 'ak1 2', 'ak1 3', undefined]);
});

describe('a fair queue', () => {
  it('starts the next task when one has ended, even in failure', async () => {
    const { running, add } = queueOf({});
    const [first, second] = [add('ak1'), add('ak1')];
    await settled();
    expect(running).toHaveLength(1);
    running[0].fail(new Error('broken'));
    await expect(first).rejects.toThrow('broken');
    await settled();
    running[1].end('done');
    expect(await second).toBe('done');
  });

  it("refuses a credential that has half of the line, and takes another's", async () => {
    const { queue, add } = queueOf({ waiting: 8 });
    for (let count = 0; count < 5; count++) void add('ap1');
    await expect(add('ap1')).rejects.toMatchObject(UNAVAILABLE);
    void add('bp1');
    expect(queue.waiting).toBe(5);
  });

  it('drops a task that has waited too long, or whose caller has gone', async () => {
    const { queue, running, add } = queueOf({});
    const caller = new AbortController();
    const [, abandoned, late] = [add('ak1'), add('ak1', caller.signal), add('ak1')];
    caller.abort(new Error('gone'));
    await expect(abandoned).rejects.toThrow('gone');
    jest.advanceTimersByTime(3000);
    await expect(late).rejects.toMatchObject(UNAVAILABLE);
    running[0].end();
    await settled();
    await expect(add('ak1', caller.signal)).rejects.toThrow('gone');
    expect([running.length, queue.waiting, queue.isIdle]).toEqual([1, 0, true]);
  });

  it('runs every task once, and never lets an operator take the last slot for a second task', () => {
    const names = fc.constantFrom('ak1', 'ak2', 'ap1', 'ap2', 'bk1', 'bp1', 'ck1');
    const steps = fc.array(fc.oneof(names, names, fc.nat()), { minLength: 30, maxLength: 40 });
    const night = async (atOnce, steps) => {
      const { queue, running, add } = queueOf({ atOnce, waiting: 1000 });
      const tasks = [];
      for (const step of steps) {
        if (typeof step === 'string') tasks.push(add(step));
        else running.splice(step % running.length, 1)[0]?.end();
        await settled();
        expect(running.length).toBeLessThanOrEqual(atOnce);
        const last = running[atOnce - 1];
        if (last) expect(running.filter(({ name }) => name[0] === last.name[0])).toHaveLength(1);
      }
      for (; running.length > 0; await settled()) running.pop().end();
      await Promise.all(tasks);
      expect([queue.waiting, queue.isIdle]).toEqual([0, true]);
    };
    return fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 10 }), steps, night), {
      seed: 12,
      numRuns: 50,
    });
  });
});
