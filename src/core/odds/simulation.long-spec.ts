import { OPTION_CASES, SIDE_BET_CASE } from '../../../bench/odds/proof-cases';
import { analysisOf, play } from '../../../test/support/simulated-play';
import { nodeCryptography } from '../../platform/cryptography';
import { PRESET_NAMES, rulesOf } from '../engine/presets';
import { rampUpTo } from './counter';
import { fairShuffler, quickShuffler } from './shoes';
import { sideBetOdds } from './side-bet-odds';
import { simulate } from './simulation';
import { summarise } from './tally';

const standardErrorsOff = (rules, { houseEdgePercent, standardErrorPercent }) =>
  Math.abs(houseEdgePercent - analysisOf(rules).houseEdgePercent) / standardErrorPercent;

describe('the engine against the analysis', () => {
  it.each(PRESET_NAMES)('lands within 3.5 standard errors for %s', (preset) => {
    const rules = rulesOf(preset, { dealing: 'machine' });
    const summary = play(rules, 200_000, { shuffler: quickShuffler(rules, preset, 0) });
    expect(standardErrorsOff(rules, summary)).toBeLessThan(3.5);
    expect(summary.standardDeviation).toBeCloseTo(1.12, 1);
  });

  it.each([...OPTION_CASES, SIDE_BET_CASE])(
    'lands within 3 standard errors for $name',
    ({ name, rules, sideBets = [] }) => {
      const simulation = { rules, strategy: analysisOf(rules).strategy, rounds: 200_000, sideBets };
      const tally = simulate(simulation, quickShuffler(rules, name, 0));
      expect(standardErrorsOff(rules, summarise(tally))).toBeLessThan(3);
      expect(tally.sideBets).toHaveLength(sideBets.length);
      sideBets.forEach((side, index) => {
        const played = summarise(tally.sideBets[index]);
        const error = played.houseEdgePercent - sideBetOdds(side, rules).houseEdgePercent;
        expect(Math.abs(error)).toBeLessThan(3 * played.standardErrorPercent);
      });
    },
  );

  it('does so with the real shuffle too', () => {
    const rules = rulesOf('reno', { dealing: 'machine' });
    const shuffler = fairShuffler(rules, 'test', 0, nodeCryptography);
    expect(standardErrorsOff(rules, play(rules, 30_000, { shuffler }))).toBeLessThan(3.5);
  });

  it('would notice a table that pays naturals at even money', () => {
    const rules = rulesOf('reno', { dealing: 'machine' });
    expect(standardErrorsOff(rules, play({ ...rules, blackjackPays: '1:1' }, 200_000))).toBeGreaterThan(3.5);
  });
});

describe('a counter', () => {
  const ramp = rampUpTo(100);

  it('beats a dealt shoe', () => {
    const { houseEdgePercent, standardErrorPercent } = play(rulesOf('reno', { penetration: 85 }), 400_000, {
      ramp,
    });
    expect(houseEdgePercent).toBeLessThan(-3.5 * standardErrorPercent);
  });
});
