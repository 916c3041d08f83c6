import fc from 'fast-check';
import { rules as anyRules } from '../../../test/support/random-rounds';
import { rulesOf } from '../engine/presets';
import { analyse } from './analysis';
import { estimateHouseEdgePercent, estimateTolerance } from './estimate';

const liberal = { doubleAfterSplit: true, resplitAces: true, hitSplitAces: true, surrender: 'late' };

// The corners, rules whose edge is close to zero, and some that the fit has not seen.
it.each([
  { decks: 1, ...liberal },
  { decks: 4, ...liberal },
  { decks: 1, ...liberal, blackjackPays: '7:5' },
  { decks: 1 },
  { decks: 1, ...liberal, surrender: 'early', charlie: 5, blackjackPays: '2:1' },
  { decks: 8, dealerHitsSoft17: true, surrender: 'early' },
  { decks: 5, charlie: 5, blackjackPays: '6:5' },
  { decks: 7, doubleAfterSplit: true, surrender: 'early_except_ace', charlie: 6 },
  { decks: 2, doubleAfterSplit: true, hitSplitAces: true },
  { decks: 8, dealerHitsSoft17: true, doubleOn: 'none', maxHands: 1, holeCard: 'none', blackjackPays: '1:1' },
  ...fc.sample(anyRules, { seed: 1, numRuns: 8 }).map((rules, index) => ({ ...rules, decks: index + 1 })),
])('the estimate of the house edge is close to the analysis of %j', (own) => {
  const rules = rulesOf('standard', own);
  const error = estimateHouseEdgePercent(rules) - analyse(rules).houseEdgePercent;
  expect(Math.abs(error)).toBeLessThan(estimateTolerance(rules));
});
