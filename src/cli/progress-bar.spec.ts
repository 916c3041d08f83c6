import { ProgressBar } from './progress-bar';

function shownAfter(seconds: number, isTTY: boolean): string {
  let shown = '';
  const bar = new ProgressBar(100, { isTTY, write: (text) => Boolean((shown += text)) });
  jest.advanceTimersByTime(seconds * 1000);
  bar.advance(20);
  return shown;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('redraws one line on a terminal, with the time left', () => {
  expect(shownAfter(1, true).split('\r').at(-1)).toBe(
    `[${'#'.repeat(6)}${'.'.repeat(24)}] 20%, 4 s left\x1b[K`,
  );
});

it('writes plain lines to a log, and only for a long run', () => {
  expect(shownAfter(1, false)).toBe('');
  expect(shownAfter(10, false)).toMatch(/^\[#+\.+\] 20%, 40 s left\n$/);
});
