import { rulesOf } from './presets';
import { retirementAfterRound, retirementBeforeDeal } from './retirement';

const shoeGame = rulesOf('standard', { dealing: 'shoe', decks: 1, penetration: 70 });

it('retires the shoe of a machine after every round', () => {
  expect(retirementAfterRound(rulesOf('standard'), 5)).toBe('machine');
  expect(retirementAfterRound(rulesOf('standard'), 300)).toBe('machine');
});

it('deals on to the cut card, whose place is rounded down', () => {
  expect(retirementAfterRound(shoeGame, 35)).toBeNull();
  expect(retirementAfterRound(shoeGame, 36)).toBe('cut_card');
});

it('wants eight cards for each box in play and for the dealer', () => {
  expect(retirementBeforeDeal({ rules: shoeGame, nextPosition: 20 }, shoeGame, 3)).toBeNull();
  expect(retirementBeforeDeal({ rules: shoeGame, nextPosition: 21 }, shoeGame, 3)).toBe('too_few_cards');
});

it('retires a shoe under changed rules, but names too few cards first', () => {
  const changed = { ...shoeGame, surrender: 'late' };
  expect(retirementBeforeDeal({ rules: shoeGame, nextPosition: 5 }, { ...shoeGame }, 1)).toBeNull();
  expect(retirementBeforeDeal({ rules: shoeGame, nextPosition: 5 }, changed, 1)).toBe('rules_changed');
  expect(retirementBeforeDeal({ rules: shoeGame, nextPosition: 5 }, changed, 7)).toBe('too_few_cards');
});
