import { rulesOf } from '../engine/presets';
import { DEFAULT_RULES, RULE_NAMES, RULES } from '../engine/rules';
import { analyse, analysisKey } from './analysis';

const edgeOf = (rules) => analyse(rulesOf('standard', rules)).houseEdgePercent;

// One whole analysis for each rule.
describe('the house edge', () => {
  it('has a key that changes with every rule that moves it, and with no other', () => {
    const base = rulesOf('standard', { decks: 1, holeCard: 'none', maxHands: 3 });
    const edge = edgeOf(base);
    for (const name of RULE_NAMES) {
      const other = RULES[name].values?.find((choice) => choice !== base[name]);
      const value = other ?? (typeof DEFAULT_RULES[name] === 'boolean' ? !base[name] : 2);
      const changed = { ...base, [name]: value };
      expect([name, analysisKey(changed) === analysisKey(base)]).toEqual([name, edgeOf(changed) === edge]);
    }
  });
});
