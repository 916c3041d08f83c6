import { TaskQueue } from './task-queue';

const UNAVAILABLE = { code: 'unavailable' };

function heldQueue(capacity: number) {
  const queue = new TaskQueue(capacity);
  let release, fail;
  const gate = new Promise((resolve, reject) => ([release, fail] = [resolve, reject]));
  return { queue, held: queue.add('admin', () => gate), release, fail };
}

describe('a queue of tasks', () => {
  it('starts a task only when the one before has ended, even in failure', async () => {
    const { queue, held, fail } = heldQueue(4);
    const task = jest.fn(async () => 'done');
    const next = queue.add('admin', task);
    await new Promise(setImmediate);
    expect(task).not.toHaveBeenCalled();
    fail(new Error('broken'));
    await expect(held).rejects.toThrow('broken');
    await expect(next).resolves.toBe('done');
  });

  it('refuses players at a quarter of its capacity and keys at all of it, until there is room', async () => {
    const { queue, release } = heldQueue(4);
    const add = (role) => queue.add(role, async () => role);
    await expect(add('player')).rejects.toMatchObject(UNAVAILABLE);
    const waiting = [add('operator'), add('auditor'), add('admin')];
    await expect(add('admin')).rejects.toMatchObject(UNAVAILABLE);
    release();
    await Promise.all(waiting);
    await expect(add('player')).resolves.toBe('player');
  });

  it('refuses, once closed, what was cut off and what was waiting', async () => {
    const { queue, held, fail } = heldQueue(4);
    const task = jest.fn();
    const waiting = queue.add('admin', task);
    await new Promise(setImmediate);
    queue.close();
    fail(new Error('The thread was ended.'));
    await expect(held).rejects.toMatchObject(UNAVAILABLE);
    await expect(waiting).rejects.toMatchObject(UNAVAILABLE);
    expect(task).not.toHaveBeenCalled();
  });
});
