import reference from '../../../test/fixtures/side-bet-odds.json';
import { analysisOf } from '../../../test/support/simulated-play';
import { rulesOf } from '../engine/presets';
import { analyse } from './analysis';
import { POINTS } from './holdings';
import { handOdds } from './hand-odds';

const online = (rules) => analysisOf(rulesOf('online', rules));

it.each(reference.ruleEffects)(
  '$rules lowers the edge by $lowersEdgeBy points',
  ({ rules, lowersEdgeBy, within }) => {
    const effect = online({}).houseEdgePercent - online(rules).houseEdgePercent;
    expect(effect).toBeGreaterThan(0);
    expect(Math.abs(effect - lowersEdgeBy)).toBeLessThan(within);
  },
);

it('a natural at 2:1 is worth half a bet more, unless the dealer has one too', () => {
  const paid = ((2 * 32 * 128) / (416 * 415)) * (1 - (2 * 31 * 127) / (414 * 413));
  expect(online({}).houseEdgePercent - online({ blackjackPays: '2:1' }).houseEdgePercent).toBeCloseTo(
    50 * paid,
    9,
  );
});

it('the chart surrenders early as the books do, and not against an ace where that is barred', () => {
  const surrenders = (surrender, upcard) => {
    const { hard, pairs, upcards } = online({ surrender }).chart;
    const rows = [...hard, ...pairs].filter(
      ({ plays }) => plays[upcards.indexOf(upcard)].action === 'surrender',
    );
    return rows.map(({ hand }) => hand).join(' ');
  };
  expect(surrenders('early', 'A')).toBe('5 6 7 12 13 14 15 16 17 3,3 6,6 7,7 8,8');
  expect(surrenders('early', 'T')).toBe('14 15 16 7,7 8,8');
  expect(surrenders('early_except_ace', 'T')).toBe('14 15 16 7,7 8,8');
  expect(surrenders('early_except_ace', 'A')).toBe('');
});

it('early surrender has one edge with a peek and where a natural takes only original bets', () => {
  const rules = { decks: 1, surrender: 'early', charlie: 5 };
  const european = analyse(
    rulesOf('online', { ...rules, holeCard: 'none', dealerBlackjackTakes: 'original_bets' }),
  );
  expect(european.houseEdgePercent).toBe(online(rules).houseEdgePercent);
});

it.each([1, 8])(
  'tens are not split from %i decks even by rank, so splitBy leaves the edge alone',
  (decks) => {
    const rules = rulesOf('online', { decks, splitBy: 'rank', charlie: 5, dealerHitsSoft17: true });
    for (const upcard of POINTS)
      expect(handOdds({ cards: [13, 13], upcard, afterSplit: false }, rules).action).toBe('stand');
  },
);
