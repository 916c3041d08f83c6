import { rulesOf } from '../engine/presets';
import { analyse } from './analysis';
import { expectedReturn } from './expected-return';
import { quickShuffler } from './shoes';
import { simulate } from './simulation';
import { MINIMUM_BET, summarise } from './tally';

it("holds a fair table's return about 99 times in 100, when a few bets are fifty times the rest", () => {
  const rules = rulesOf('reno', { dealing: 'machine' });
  const { strategy, houseEdgePercent } = analyse(rules);
  const shuffler = quickShuffler(rules, 'coverage', 0);
  const play = (rounds) => simulate({ rules, strategy, rounds }, shuffler);
  const { standardDeviation } = summarise(play(50_000));
  const [small, large, times] = [100, 20, 50];
  const wagered = small + large * times;
  const { lowPercent, highPercent } = expectedReturn([
    { wagered, wageredSquared: small + large * times ** 2, houseEdgePercent, standardDeviation },
  ]);

  const returns = Array.from({ length: 2000 }, () => {
    const won = (play(small).won + times * play(large).won) / MINIMUM_BET;
    return 100 + (100 * won) / wagered;
  });
  const outside = returns.filter((actual) => actual < lowPercent || actual > highPercent).length;
  expect(outside).toBeGreaterThan(8);
  expect(outside).toBeLessThan(36);
});
