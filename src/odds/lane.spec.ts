import { Answers, Lane } from './lane';

const UNAVAILABLE = { code: 'unavailable' };
const [ada, bob] = [{ party: ['a', 'ada'] }, { party: ['b', 'bob'] }];

function busyLane() {
  const lane = new Lane(32);
  const answers = new Answers(lane, 100);
  let release, fail;
  const gate = new Promise((resolve, reject) => ([release, fail] = [resolve, reject]));
  return { lane, answers, held: answers.get(ada, 'held', () => gate), release, fail };
}

it("works a question out once, in the first turn of anybody who asks it, and not behind another's line", async () => {
  const { lane, answers, release } = busyLane();
  const computed = [];
  const ask = (caller, key) => answers.get(caller, key, async () => computed.push(key));
  const asked = [ask(ada, 'x'), ask(ada, 'y'), ask(ada, 'z'), ask(bob, 'z'), ask(bob, 'held')];
  release('first');
  expect(await Promise.all(asked)).toEqual([1, 3, 2, 2, 'first']);
  expect(computed).toEqual(['x', 'z', 'y']);
  await lane.close();
});

it('refuses, once closed, what was cut off, what shared its answer, and what was waiting', async () => {
  const { lane, answers, held, fail } = busyLane();
  const task = jest.fn();
  const all = Promise.allSettled([held, answers.get(bob, 'held', task), answers.get(bob, 'other', task)]);
  await lane.close();
  fail(new Error('The thread was ended.'));
  expect(await all).toMatchObject(Array(3).fill({ reason: UNAVAILABLE }));
  expect(task).not.toHaveBeenCalled();
});

it('starts no thread for a task that asks for one only after the close', async () => {
  const lane = new Lane(32);
  const late = lane.run(ada, async (workers) => {
    await lane.close();
    await expect(workers.run('reviewLogs', [])).rejects.toThrow('have been ended');
  });
  await late;
});
