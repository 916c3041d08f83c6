import { FairShoe } from '../../core/fairness/shuffle';
import { nodeCryptography } from '../../platform/cryptography';
import { CardsAhead } from './cards-ahead';

const shuffle = () =>
  new FairShoe(
    { serverSeed: Buffer.alloc(32, 7), clientSeeds: [], cut: null, decks: 1, burn: 'discard' },
    nodeCryptography,
  );
const cardsOf = (shoe, firstCard, count) =>
  Array.from({ length: count }, (_, index) => shoe.cardAt(firstCard + index, firstCard));

it("gives a long round its shoe's cards, the hole card again too", () => {
  const shoe = new CardsAhead(shuffle);
  const cards = cardsOf(shoe, 1, 50);
  expect(cards).toEqual(cardsOf(shuffle(), 1, 50));
  expect(shoe.cardAt(4, 1)).toBe(cards[3]);
});

it('deals the round that runs out from its own discards, though the round before looked past the end', () => {
  const shoe = new CardsAhead(shuffle);
  cardsOf(shoe, 40, 6);
  const last = cardsOf(shoe, 46, 14);
  expect(last).toEqual(cardsOf(shuffle(), 46, 14));
  expect(last).not.toEqual(cardsOf(shuffle(), 40, 20).slice(6));
});

it('shuffles once for a usual round', () => {
  const counted = jest.fn(shuffle);
  cardsOf(new CardsAhead(counted), 1, 12);
  expect(counted).toHaveBeenCalledTimes(1);
});
