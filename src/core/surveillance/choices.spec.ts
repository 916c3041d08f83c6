import { deal } from '../../../test/support/felt';
import { rulesOf } from '../engine/presets';
import { handOdds } from '../odds/hand-odds';
import { choicesIn } from './choices';

const choicesOf = async (felt, player = 'a') => (await choicesIn(felt.events, handOdds)).get(player);
const costOf = async (felt, player = 'a') => (await choicesOf(felt, player)).mistakeCost;
const valuesOf = (cards, upcard, rules = {}) =>
  handOdds({ cards, upcard, afterSplit: false }, rulesOf('standard', rules));

it('charges nothing for the best play, whatever comes of it', async () => {
  expect(await choicesOf(deal('TS TH 6D 7C KS').hit())).toMatchObject({
    decisions: 1,
    mistakes: 0,
    mistakeCost: 0,
  });
});

it.each(['face_up', 'face_down'])('charges a mistake that wins, with cards %s', async (playerCards) => {
  const { double, stand } = valuesOf([5, 6], 6).expectedValues;
  expect(await costOf(deal('5S 6H 6D TC KS', { playerCards }).stand())).toBeCloseTo(1000 * (double - stand));
});

it("does not take a time-out for the player's choice", async () => {
  expect(await choicesOf(deal('5S 6H 6D TC KS').timeOut())).toEqual({
    decisions: 0,
    timeOuts: 1,
    mistakes: 0,
    mistakeCost: 0,
    answerMs: [],
  });
});

it('charges insurance by its amount', async () => {
  const loss = 1 - (3 * 96) / 309;
  expect(await costOf(deal('9S AH 9D KC').insure())).toBeCloseTo(500 * loss);
  expect(await costOf(deal('9S AH 9D KC').insure('a', 100))).toBeCloseTo(100 * loss);
});

it('charges a double for less with the part that was left out', async () => {
  const { double } = valuesOf([5, 6], 6).expectedValues;
  expect(await costOf(deal('5S 6H 6D TC KS TD', { doubleForLess: true }).double('a', 250))).toBeCloseTo(
    (750 * double) / 2,
  );
});

it('charges a bet behind for its own answer only', async () => {
  const rules = { bets: 'a1 b1', maxBetsPerBox: 2 };
  const declined = deal('5S 6H 6D TC KS TD', rules).double().decline('b');
  expect([await costOf(declined), await costOf(declined, 'b')]).toEqual([
    0,
    expect.closeTo(500 * valuesOf([5, 6], 6).expectedValues.double),
  ]);
  const badSplit = deal('TS 6H TD TC 9S 9D 5C', rules).split().decline('b').stand().stand();
  const { stand, split } = valuesOf([10, 10], 6).expectedValues;
  expect([await costOf(badSplit), await costOf(badSplit, 'b')]).toEqual([
    expect.closeTo(1000 * (stand - split)),
    expect.closeTo(500 * split),
  ]);
});

it('charges an early surrender that is declined', async () => {
  const { surrender, decline } = valuesOf([10, 6], 10, { surrender: 'early' }).earlySurrender.expectedValues;
  expect(await costOf(deal('TS TH 6D AC', { surrender: 'early' }).decline())).toBeCloseTo(
    1000 * (surrender - decline),
  );
});

it('times an answer to a new card, and not one that could be thought out while waiting', async () => {
  const felt = deal('TS 2S 9H KD 3D 9C 4H TH', { bets: 'a1 b2' }).stand().hit('b').hit('b').stand('b');
  expect([(await choicesOf(felt)).answerMs, (await choicesOf(felt, 'b')).answerMs]).toEqual([
    [1000],
    [1000, 1000],
  ]);
});
