import { play } from '../../../test/support/simulated-play';
import { PACK } from '../engine/cards';
import { rulesOf } from '../engine/presets';
import { rampUpTo } from './counter';
import { quickShuffler } from './shoes';
import { countRound, emptyTally, summarise } from './tally';

/** Every shoe is these ranks after its burn card, over and over. */
const stacked = (ranks: string) => () => ({
  cardAt: (position) => `${ranks[(position - 1) % ranks.length]}S`,
});

describe('a simulation', () => {
  it.each([
    ['doubles 11', '66 5T TT', {}, 2],
    ['surrenders 16 against a ten', 'TT 6T', { surrender: 'late' }, -0.5],
    ['splits eights, and hits 11 where it may not double', '86 8T 32T TT', { maxHands: 2 }, 2],
    ['doubles after a split where it may', '86 8T 3T TT', { doubleAfterSplit: true }, 3],
    ['resplits aces', 'A6 AT A9 99 T', { resplitAces: true }, 3],
    ['stands on soft 18 where it may not double', 'A6 7T 2', { doubleOn: '9-11' }, 0],
    ['never insures without counting', 'TA TT', {}, -1],
  ])('%s', (_, cards, own, won) => {
    const rules = rulesOf('standard', { decks: 1, ...own });
    expect(play(rules, 1, { shuffler: stacked(cards.replaceAll(' ', '')) }).playerWinPerRound).toBe(won);
  });

  it('repeats from its seed, and differs with the seed and the stream', () => {
    const rules = rulesOf('reno');
    const from = (seed, stream) => play(rules, 5000, { shuffler: quickShuffler(rules, seed, stream) });
    expect(from('a', 0)).toEqual(from('a', 0));
    expect(from('b', 0)).not.toEqual(from('a', 0));
    expect(from('a', 1)).not.toEqual(from('a', 0));
  });

  // Each of these rounds takes four cards, and the first is burned.
  it.each([
    [{ dealing: 'machine' }, 1],
    [{ penetration: 25 }, 3],
    [{ penetration: 50 }, 7],
    [{ penetration: 85 }, 9],
  ])('with %j deals %i rounds from a deck', (own, roundsPerShoe) => {
    const shuffler = jest.fn(stacked('T'));
    play(rulesOf('reno', own), 63, { shuffler });
    expect(shuffler).toHaveBeenCalledTimes(63 / roundsPerShoe);
  });

  it('goes on with the burned card and the discards when a round outlasts the shoe', () => {
    const shoe = quickShuffler(rulesOf('reno'), 'test', 0)();
    const cards = Array.from({ length: 52 + 36 }, (_, position) => shoe.cardAt(position, 36));
    expect(cards.slice(0, 52).sort()).toEqual([...PACK].sort());
    expect(cards[52]).toBe(cards[0]);
    expect(cards.slice(53).sort()).toEqual(cards.slice(1, 36).sort());
  });

  it('weighs unequal bets in its standard error', () => {
    const tally = emptyTally();
    countRound(tally, 10, 10);
    countRound(tally, 30, -30);
    expect(summarise(tally)).toEqual({
      rounds: 2,
      houseEdgePercent: 50,
      standardErrorPercent: expect.closeTo((100 * Math.hypot(15, 15)) / 40),
      standardDeviation: 2,
      averageBet: 2,
      playerWinPerRound: -1,
    });
  });
});

describe('a counter', () => {
  const ramp = rampUpTo(100);

  it('raises in even steps', () => {
    expect(rampUpTo(9)).toEqual([1, 3, 5, 7, 9]);
    expect(rampUpTo(1)).toEqual([1, 1, 1, 1, 1]);
  });

  it('bets by the true count, and insures when it is high', () => {
    // A doubled 10 loses to 19, and seven low cards are gone. Then a dealer's natural costs nothing.
    const shuffler = stacked('4565' + '545' + 'TATT');
    const { averageBet, playerWinPerRound } = play(rulesOf('northern-nevada'), 2, { ramp, shuffler });
    expect([2 * averageBet, 2 * playerWinPerRound]).toEqual([101, -2]);
  });

  it('has nothing to count at a machine', () => {
    const rules = rulesOf('reno', { dealing: 'machine' });
    expect(play(rules, 20_000, { ramp })).toEqual(play(rules, 20_000));
  });
});
