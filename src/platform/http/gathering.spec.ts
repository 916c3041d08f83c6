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

it('never keeps a program waiting, and lets the others in with it', () => {
  const { passed, come } = door();
  come('bot', 'ada');
  jest.advanceTimersByTime(5);
  come('bot');
  jest.advanceTimersByTime(0);
  expect(passed).toEqual(['bot', 'ada', 'bot']);
  expect(jest.getTimerCount()).toBe(0);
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
