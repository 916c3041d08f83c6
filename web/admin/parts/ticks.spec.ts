import { ticksOf } from './ticks';

describe("a plot's axis", () => {
  it.each([
    [[], [0, 1]],
    [
      [0, 0],
      [0, 1],
    ],
    [
      [1, 2],
      [0, 1, 2],
    ],
    [[400], [0, 100, 200, 300, 400]],
    [
      [-120, 4300],
      [-2000, 0, 2000, 4000, 6000],
    ],
    [
      [-35, -3],
      [-40, -30, -20, -10, 0],
    ],
  ])('for %j has the ticks %j', (values, ticks) => {
    expect(ticksOf(values)).toEqual(ticks);
  });
});
