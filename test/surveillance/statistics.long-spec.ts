import fc from 'fast-check';
import { BETTORS } from '../../bench/surveillance/bettors';
import { playAt, PLAYER } from '../../bench/surveillance/simulated-table';
import { watchMany } from '../../bench/surveillance/watch-bets';
import { HABITS, watchPace } from '../../bench/surveillance/watch-pace';
import { DECISION_KINDS } from '../../src/core/engine/events';
import { handOdds } from '../../src/core/odds/hand-odds';
import { choicesIn } from '../../src/core/surveillance/choices';
import { newMemory, observe } from '../../src/core/surveillance/observation';
import { reviewRound } from '../../src/core/surveillance/review';
import { addTo, sumsFrom } from '../../src/core/surveillance/sums';
import { rememberedOdds } from '../../src/odds/review-logs';
import { plans, play } from '../support/random-rounds';

const flaggedOf = (bettor, players) =>
  watchMany({ bettor }, players, 500, 'test').filter(({ flaggedAt }) => flaggedAt <= 500).length;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('within 500 rounds at las-vegas', () => {
  it('95% of counters with a spread of 1 to 8 are flagged', () => {
    expect(flaggedOf(BETTORS.counter, 200)).toBeGreaterThanOrEqual(190);
  });

  it.each(['flat', 'random', 'martingale', 'pressing'])('none of 100 %s bettors is', (name) => {
    expect(flaggedOf(BETTORS[name], 100)).toBe(0);
  });
});

// The stated rate of false alarms rests on this, and is too small to be counted in a test.
it.each(['martingale', 'dAlembert'])(
  'the scores of %s have mean 0, and at most their stated variance',
  (name) => {
    const players = Array.from({ length: 200 }, (_, player) => {
      const [table, memory, sums] = [
        playAt({ bettor: BETTORS[name] }, 'test', player),
        newMemory(),
        sumsFrom(),
      ];
      while (sums.rounds < 400) {
        const review = reviewRound(table.next().value);
        addTo(sums, observe(memory, review, review.parts.get(PLAYER)));
      }
      return sums;
    });
    for (const style of ['prompt', 'late', 'loose']) {
      const scores = players.map((sums) => sums[`${style}Sum`] / Math.sqrt(sums[`${style}Variance`]));
      expect(Math.abs(mean(scores))).toBeLessThan(0.25);
      expect(mean(scores.map((score) => score ** 2))).toBeGreaterThan(0.6);
      expect(mean(scores.map((score) => score ** 2))).toBeLessThan(1.1);
    }
  },
);

it.each([
  ['instant', true],
  ['timer', true],
  ['expert', false],
  ['hintFollower', false],
  ['hasty', false],
])('the habit %s is a bot: %s', async (name, flagged) => {
  expect(Number.isFinite(await watchPace(HABITS[name], 500, 'test', 0))).toBe(flagged);
});

it('values every answer under random rules, as the hints do', async () => {
  const kinds = new Set();
  const shared = (question, rules) => {
    const odds = rememberedOdds(question, rules);
    if (question.upcard === 1 && question.cards.length > 2) expect(odds).toEqual(handOdds(question, rules));
    return odds;
  };
  for (const plan of fc.sample(plans, { seed: 21, numRuns: 60 })) {
    const felt = play(plan);
    const all = [...(await choicesIn(felt.events, shared)).values()];
    const answered = felt.eventsOf('action_taken').filter(({ timedOut }) => !timedOut);
    expect(all.reduce((sum, { decisions }) => sum + decisions, 0)).toBe(answered.length);
    for (const { mistakeCost, mistakes } of all)
      expect([Number.isFinite(mistakeCost), mistakeCost > 0]).toEqual([true, mistakes > 0]);
    for (const { kind } of felt.eventsOf('decision_opened')) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual([...DECISION_KINDS].sort());
});
