import { betsByCount } from './bets-by-count';
import { noChoices } from './choices';
import { figuresOf } from './figures';
import { newMemory, observe } from './observation';
import { addTo, sumsFrom } from './sums';

/** The figures of a player whose rounds each have a bet, a count of five cards, and the times of their answers. */
function figuresAfter(rounds) {
  const [memory, sums] = [newMemory(), sumsFrom()];
  rounds.forEach(({ bet = 100, count = 0, answerMs = [], mistakeCost = 0, won = false }, index) => {
    const shown = { shoeId: `${Math.floor(index / 40)}`, shoeSize: 312, cards: 5, count };
    const part = {
      bet,
      staked: bet,
      returned: won ? 2 * bet : 0,
      choices: { ...noChoices(), answerMs, mistakeCost },
    };
    addTo(sums, observe(memory, { finishedMs: 0, minBet: 100, shown, parts: new Map() }, part));
  });
  return figuresOf(sums);
}

const times = (length, round) => Array.from({ length }, (_, index) => round(index));
/** Up for four rounds, and down for four. */
const swing = (index) => (index % 8 < 4 ? 2 : -2);
const height = (index) => 4 - Math.abs(4 - (index % 8));

describe('counter', () => {
  const following = (index) => ({ count: swing(index), bet: 100 * (1 + height(index)) });

  it('is a player whose bets follow the count, though they lose every round', () => {
    expect(figuresAfter(times(80, following)).flags).toEqual(['counter']);
  });

  it('is not one who bets against the count, nor a flat bettor who wins every round', () => {
    const against = figuresAfter(times(80, (index) => ({ ...following(index), count: -swing(index) })));
    expect(against).toMatchObject({ flags: [], countPValue: 1 });
    expect(against.countCorrelation).toBeLessThan(-0.5);
    const flat = figuresAfter(times(80, (index) => ({ count: swing(index), won: true })));
    expect(flat).toMatchObject({ flags: [], countPValue: 1, countCorrelation: null });
  });

  it('is not one whose bets follow results, even if those tell the whole count', () => {
    const figures = figuresAfter(times(400, (index) => ({ ...following(index), won: swing(index) < 0 })));
    expect(figures.countCorrelation).toBeGreaterThan(0.5);
    expect(figures.flags).toEqual([]);
  });

  it('is not hidden by one huge bet', () => {
    const rounds = times(200, following);
    rounds[80].bet = 1_000_000;
    expect(figuresAfter(rounds).flags).toEqual(['counter']);
  });
});

describe('bot', () => {
  it.each([
    ['quick', 100, (index) => ({ answerMs: [index % 2 ? 100 : 499] }), ['bot']],
    ['steady', 100, (index) => ({ answerMs: [3000 + 30 * (index % 2)] }), ['bot']],
    [
      'quick, but for a few long breaks',
      100,
      (index) => ({ answerMs: [index % 5 ? index : 29_000] }),
      ['bot'],
    ],
    ['neither', 100, (index) => ({ answerMs: [500 + 31 * (index % 2)] }), []],
    ['quick, but too few', 99, () => ({ answerMs: [50] }), []],
    ['quick, but often wrong', 100, () => ({ answerMs: [50], mistakeCost: 0.31 }), []],
  ])('answers that are %s', (_, rounds, round, flags) => {
    expect(figuresAfter(times(rounds, round)).flags).toEqual(flags);
  });
});

it('groups bets by the count, rounded down, with the far ones at the ends', () => {
  const rounds = [
    [2.9, 300],
    [-0.1, 0],
    [2, 100],
    [9, 800],
    [2.5, 0],
  ].map(([trueCount, bet]) => ({ trueCount, bet }));
  expect(betsByCount(rounds)).toEqual([
    { trueCount: -1, rounds: 0, roundsSatOut: 1, averageBet: null, leastBet: null, mostBet: null },
    { trueCount: 2, rounds: 2, roundsSatOut: 1, averageBet: 200, leastBet: 100, mostBet: 300 },
    { trueCount: 6, rounds: 1, roundsSatOut: 0, averageBet: 800, leastBet: 800, mostBet: 800 },
  ]);
});
