import { isCard, spellCard, totalOf } from './cards';

it.each([
  ['TS JH', 20, false],
  ['AS KH', 21, true],
  ['AS AH', 12, true],
  ['AS AH 9D', 21, true],
  ['AS AH KD', 12, false],
  ['AS 6H QD', 17, false],
  ['KS QH 2D', 22, false],
])('%s counts %d', (cards, total, soft) => {
  expect(totalOf(cards.split(' '))).toEqual({ total, soft });
});

it('reads cards as people type them, and no others', () => {
  expect(['as', ' 10d ', 'Kc'].map(spellCard)).toEqual(['AS', 'TD', 'KC']);
  expect(['1S', '11S', 'A', 'SA', ''].map(spellCard).filter(isCard)).toEqual([]);
});
