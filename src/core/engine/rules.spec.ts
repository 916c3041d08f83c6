import { PRESET_NAMES, rulesOf } from './presets';
import { DEFAULT_RULES, ruleFaults, smallestBetStep } from './rules';

const words = (rules) => Object.entries(rules).map(([name, value]) => `${name}=${value}`);
const singleDeck = 'decks=1 dealing=handheld penetration=50 playerCards=face_down dealerHitsSoft17=true';
const nevada = `${singleDeck} burn=bottom doubleOn=10-11 boxes=6 maxBoxesPerPlayer=2`;
const caribbean = 'dealing=shoe doubleOn=9-11 doubleAfterSplit=true';
const european = `${caribbean} holeCard=none maxBoxesPerPlayer=7 maxBetsPerBox=3`;
const DIFFERENCES = {
  standard: '',
  'las-vegas': 'dealing=shoe dealerHitsSoft17=true doubleAfterSplit=true surrender=late',
  'atlantic-city': 'decks=8 dealing=shoe doubleAfterSplit=true surrender=late',
  'northern-nevada': nevada,
  reno: `${nevada} insurance=none`,
  'single-deck-6-5': `${singleDeck} blackjackPays=6:5 boxes=5 maxBoxesPerPlayer=2`,
  caribbean,
  european,
  london: `${european} decks=4 insurance=natural_only`,
  online: 'decks=8 doubleAfterSplit=true',
};

it('has these defaults and presets, which released tables rely on', () => {
  expect(words(DEFAULT_RULES).join(' ')).toBe(
    'decks=6 dealing=machine penetration=75 burn=discard playerCards=face_up holeCard=peek ' +
      'dealerBlackjackTakes=all_bets dealerHitsSoft17=false blackjackPays=3:2 insurance=any doubleOn=any ' +
      'doubleAfterSplit=false maxHands=4 resplitAces=false hitSplitAces=false surrender=none boxes=7 ' +
      'maxBoxesPerPlayer=3 maxBetsPerBox=1 charlie=null doubleForLess=false splitBy=value',
  );
  expect(PRESET_NAMES).toEqual(Object.keys(DIFFERENCES));
});

it.each(Object.entries(DIFFERENCES))('%s differs from the defaults in "%s"', (name, differences) => {
  const actual = words(rulesOf(name)).filter((word) => !words(DEFAULT_RULES).includes(word));
  expect(actual.sort()).toEqual(differences.split(' ').filter(Boolean).sort());
  expect(ruleFaults(rulesOf(name))).toEqual([]);
});

it("puts a table's own rules on top of its preset", () => {
  expect(rulesOf('london', { decks: 2 })).toMatchObject({ decks: 2, holeCard: 'none' });
});

it.each([
  [{ decks: 9 }, 'decks'],
  [{ decks: 1.5 }, 'decks'],
  [{ dealing: 'handheld', decks: 3 }, 'decks'],
  [{ penetration: 86 }, 'penetration'],
  [{ surrender: 'always' }, 'surrender'],
  [{ charlie: 4 }, 'charlie'],
  [{ resplitAces: 'true' }, 'resplitAces'],
  [{ constructor: 1 }, 'constructor'],
])('finds the fault in %j', (own, rule) => {
  expect(ruleFaults(rulesOf('standard', own))).toEqual([{ rule, detail: expect.stringContaining(rule) }]);
});

it('asks for a bet step that makes every payout whole', () => {
  const steps = ['3:2', '1:1', '2:1', '6:5', '7:5'].map((blackjackPays) =>
    smallestBetStep({ blackjackPays }),
  );
  expect(steps).toEqual([2, 2, 2, 10, 10]);
});
