import { Gathering } from './gathering';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function door(gatherMs = 40) {
  const gathering = new Gathering(gatherMs);
  const passed = [];
  const come = (...callers) => callers.forEach((caller) => gathering.join(caller, () => passed.push(caller)));
  return { passed, come };
}

it('lets a move in at once after a quiet moment, and those that follow it together', () => {
  const { passed, come } = door();
  come('ada', 'bob');
  jest.advanceTimersByTime(39);
  come('cleo');
  expect(passed).toEqual(['ada']);
  jest.advanceTimersByTime(1);
  expect(passed).toEqual(['ada', 'bob', 'cleo']);
  jest.advanceTimersByTime(40);
  come('dan');
  expect(passed).toHaveLength(4);
});

it.each([10, 60, 100])('holds a program for two moves at most, in groups %d ms apart', (gatherMs) => {
  const { passed, come } = door(gatherMs);
  const held = [];
  come('ada');
  for (let move = 0; move < 10; move++) {
    come(`person ${move}`, 'bot');
    jest.advanceTimersByTime(0);
    if (jest.getTimerCount() > 0) {
      held.push(move);
      jest.advanceTimersToNextTimer();
    }
    expect(passed.slice(-2)).toEqual([`person ${move}`, 'bot']);
    jest.advanceTimersByTime(5);
  }
  expect(held).toEqual([0, 1]);
});

it('does not break up a group for a double click', () => {
  const { passed, come } = door();
  come('ada', 'bob', 'bob');
  jest.advanceTimersByTime(39);
  expect(passed).toEqual(['ada']);
});

it('stops waiting for a second when a script takes sessions in turn', () => {
  const { passed, come } = door();
  const waitOf = (caller) => {
    const sentMs = performance.now();
    come(caller);
    if (passed.at(-1) !== caller) jest.advanceTimersToNextTimer();
    const waitMs = performance.now() - sentMs;
    jest.advanceTimersByTime(10);
    return waitMs;
  };
  const waitsMs = Array.from({ length: 150 }, (_, index) => waitOf(`player ${index}`));
  expect(waitsMs.flatMap((waitMs, index) => (waitMs > 0 ? index : []))).toEqual([1, 2, 102]);
});

it('goes on gathering while people keep coming', () => {
  const { passed, come } = door();
  const sizes = new Set();
  for (let index = 0; index < 100; index++) {
    come(`player ${index}`);
    sizes.add(passed.length);
    jest.advanceTimersByTime(8);
  }
  expect(sizes.size).toBe(20);
});

it('lets a full group in early', () => {
  const { passed, come } = door();
  come(...Array.from({ length: 20 }, (_, index) => `player ${index}`));
  expect(passed).toHaveLength(1 + 16);
});

it('keeps nobody waiting when it is turned off', () => {
  const { passed, come } = door(0);
  come('ada', 'bob', 'cleo');
  expect(passed).toHaveLength(3);
});
