import { nodeCryptography } from '../../platform/cryptography';
import { PACK } from '../engine/cards';
import { shuffle } from '../fairness/shuffle';
import { SeededRandom } from './seeded-random';
import { fairShuffler, quickShuffler } from './shoes';
import { addCounts, countShuffles, judgeShuffles } from './shuffle-statistics';

const realShuffle = (decks, stream = 0) =>
  fairShuffler({ decks, burn: 'discard' }, 'test', stream, nodeCryptography);

function verdictOn(mix, shoes = 20_000) {
  const random = new SeededRandom('test');
  const shuffler = () => {
    const cards = mix([...PACK], random);
    return { cardAt: (position) => cards[position] };
  };
  return judgeShuffles(countShuffles(shuffler, 1, shoes));
}

describe('the test of a shuffle', () => {
  it.each([1, 6])('passes the real one with %i decks', (decks) => {
    const halves = [0, 1].map((stream) => countShuffles(realShuffle(decks, stream), decks, 3000));
    expect(judgeShuffles(addCounts(...halves))).toMatchObject({ shoes: 6000, passed: true });
  });

  it("passes the simulator's", () => {
    const shuffler = quickShuffler({ decks: 2, burn: 'discard' }, 'test', 0);
    expect(judgeShuffles(countShuffles(shuffler, 2, 20_000)).passed).toBe(true);
  });

  it('catches swapping each card with any card', () => {
    const verdict = verdictOn((cards, random) => shuffle(cards, { below: () => random.below(52) }));
    expect(verdict).toMatchObject({ passed: false, cardByPosition: { passed: false } });
  });

  it('catches never leaving a card in its place', () => {
    const verdict = verdictOn((cards, random) =>
      shuffle(cards, { below: (bound) => random.below(bound - 1) }),
    );
    expect(verdict).toMatchObject({ passed: false, cardByPosition: { passed: false } });
  });

  it('catches a byte taken modulo the bound', () => {
    const verdict = verdictOn((cards, random) =>
      shuffle(cards, { below: (bound) => random.below(256) % bound }),
    );
    expect(verdict.passed).toBe(false);
  });

  it('catches by its neighbours a pack that is now and then only cut, which positions cannot show', () => {
    const verdict = verdictOn((cards, random) =>
      random.below(100) > 0 ? shuffle(cards, random) : [...cards.splice(random.below(52)), ...cards],
    );
    expect(verdict).toMatchObject({
      passed: false,
      cardByPosition: { passed: true },
      neighbouringPairs: { passed: false },
    });
  });

  it.each([1, 2])('has statistics that average their degrees of freedom with %i decks', (decks) => {
    const runs = 150;
    const shuffler = quickShuffler({ decks, burn: 'discard' }, 'calibration', 0);
    const verdicts = Array.from({ length: runs }, () => judgeShuffles(countShuffles(shuffler, decks, 100)));
    for (const name of ['cardByPosition', 'neighbouringPairs']) {
      const { degreesOfFreedom } = verdicts[0][name];
      const mean = verdicts.reduce((sum, verdict) => sum + verdict[name].statistic, 0) / runs;
      expect(Math.abs(mean - degreesOfFreedom)).toBeLessThan(3 * Math.sqrt((2 * degreesOfFreedom) / runs));
    }
  });
});
