import { createHash } from 'node:crypto';
import { vectors as shoeVectors } from '../../../test/fixtures/shoe-vectors.json';
import { vectors } from '../../../test/fixtures/shuffle-vectors.json';
import { Felt } from '../../../test/support/felt';
import { nodeCryptography } from '../../platform/cryptography';
import { PACK } from '../engine/cards';
import { commitmentOf, FairShoe, SeedStream, shuffle } from './shuffle';

const recipeOf = (vector, more = {}) => ({
  ...vector,
  serverSeed: Buffer.from(vector.serverSeed, 'hex'),
  burn: 'discard',
  ...more,
});
const shoeOf = (vector, more) => new FairShoe(recipeOf(vector, more), nodeCryptography);
const cardsOf = (shoe, from, to, firstCard = 1) =>
  Array.from({ length: to - from }, (_, index) => shoe.cardAt(from + index, firstCard));
const sorted = (cards) => [...cards].sort();

it.each(vectors)('shuffles $decks decks with the seeds $clientSeeds and the cut $cut', (vector) => {
  expect(commitmentOf(recipeOf(vector).serverSeed, nodeCryptography)).toBe(vector.commitment);
  expect(cardsOf(shoeOf(vector), 0, 52 * vector.decks).join(' ')).toBe(vector.cards);
});

it.each(shoeVectors)('deals $about', (vector) => {
  const cards = vector.cards.split(' ');
  expect(cardsOf(shoeOf(vector, { burn: vector.burn }), 0, cards.length, vector.firstCard)).toEqual(cards);
});

describe('the stream', () => {
  const recipe = recipeOf(vectors[1]);

  it('is one SHAKE256 output, however far it is read', () => {
    const output = createHash('shake256', { outputLength: 4000 })
      .update('pitboss-shoe-v1')
      .update(recipe.serverSeed)
      .update('\nlucky')
      .digest();
    const stream = new SeedStream(recipe, nodeCryptography);
    const words = Array.from({ length: 1000 }, (_, index) => output.readUInt32BE(4 * index));
    expect(words.map(() => stream.below(2 ** 32))).toEqual(words);
  });

  it('skips the words that would favour low numbers', () => {
    // 2^32 mod 52 is 48, so the last 48 words are skipped.
    const output = Buffer.alloc(4 * 52);
    [2 ** 32 - 1, 2 ** 32 - 48, 2 ** 32 - 49].forEach((word, index) => output.writeUInt32BE(word, 4 * index));
    expect(new SeedStream(recipe, { shake256: () => output }).below(52)).toBe(51);
  });

  it('gives each order of four cards for exactly one run of numbers', () => {
    const orders = Array.from({ length: 24 }, (_, run) => {
      const numbers = { 4: run % 4, 3: Math.floor(run / 4) % 3, 2: Math.floor(run / 12) };
      return shuffle([...'abcd'], { below: (bound) => numbers[bound] }).join('');
    });
    expect(new Set(orders).size).toBe(24);
  });
});

describe.each(vectors.filter((vector) => vector.decks === 1))('running out, with $clientSeeds', (vector) => {
  const cards = vector.cards.split(' ');

  it('shuffles the discards from the same stream, and then one pack after another', () => {
    const shoe = shoeOf(vector);
    expect(cardsOf(shoe, 52, 92, 40).join(' ')).toBe(vector.discardsOfPositions0To39Reshuffled);
    expect(sorted(cardsOf(shoe, 92, 144, 40))).toEqual(sorted(PACK));
    expect(sorted(cardsOf(shoe, 144, 196, 40))).toEqual(sorted(PACK));
    expect(cardsOf(shoe, 0, 52, 40)).toEqual(cards);
  });

  it('deals a card that was burned to the bottom last, and keeps it out of the discards', () => {
    const shoe = shoeOf(vector, { burn: 'bottom' });
    expect(shoe.cardAt(52, 40)).toBe(cards[0]);
    expect(sorted(cardsOf(shoe, 53, 92, 40))).toEqual(sorted(cards.slice(1, 40)));
  });

  it("opens a pack at once when a shoe's first round has no discards", () => {
    expect(sorted(cardsOf(shoeOf(vector, { burn: 'bottom' }), 53, 105))).toEqual(sorted(PACK));
  });

  it('gives the same cards in whatever order they are asked for', () => {
    expect(shoeOf(vector).cardAt(150, 40)).toBe(cardsOf(shoeOf(vector), 0, 151, 40).at(-1));
  });

  it('lets seven boxes that take every card they can finish their round', () => {
    const felt = new Felt(shoeOf(vector), { rules: { decks: 1, maxBoxesPerPlayer: 7, insurance: 'none' } });
    felt
      .bet(
        'a',
        [1, 2, 3, 4, 5, 6, 7].map((box) => ({ box })),
      )
      .deal(40);
    while (felt.asked.length > 0) felt.hit();
    const onTable = felt.seenBy().match(/\w\w/g);
    const supply = [...cards.slice(40), ...vector.discardsOfPositions0To39Reshuffled.split(' ')];
    expect(felt.round.status).toBe('settled');
    expect(sorted(onTable)).toEqual(sorted(supply.slice(0, onTable.length)));
  });
});

it('deals a stack first, and then shuffled cards', () => {
  const shoe = shoeOf(vectors[0], { stack: ['AS', 'AS'], burn: 'bottom' });
  expect(cardsOf(shoe, 0, 54, 0).join(' ')).toBe(`AS AS ${vectors[0].cards}`);
});
