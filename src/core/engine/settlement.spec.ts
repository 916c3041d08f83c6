import { deal, Felt, refusalOf } from '../../../test/support/felt';

it.each([
  ['3:2', 15],
  ['7:5', 14],
  ['6:5', 12],
  ['1:1', 10],
])('a natural at %s wins %d for each 10', (blackjackPays, won) => {
  expect(deal('AS 6H KD 5C', { blackjackPays, bet: 110 }).net).toBe(11 * won);
});

it('pays a natural before anybody acts, and takes a bust at once', () => {
  const round = deal('TS AC 9C KH 6S KC 9D 7D QS', { bets: 'a1 b2 c3' });
  expect(round.outcomes).toEqual([null, 'blackjack', null]);
  expect(round.hit().outcomes).toEqual(['bust', 'blackjack', null]);
});

it('writes stakes and returns apart, and nothing for a loss', () => {
  expect(deal('5S 7H 6D TC KS').double().ledger).toEqual(['a stake -1000', 'a stake -1000', 'a payout 4000']);
  expect(deal('TS 9H 9D QC').stand().ledger).toEqual(['a stake -1000', 'a payout 1000']);
  expect(deal('TS KH 6D 5C', { surrender: 'late' }).surrender().ledger).toEqual([
    'a stake -1000',
    'a payout 500',
  ]);
  expect(deal('TS TH 8D KC').stand().ledger).toEqual(['a stake -1000']);
});

describe('with no hole card', () => {
  const originalBets = { holeCard: 'none', dealerBlackjackTakes: 'original_bets' };

  it('keeps a natural open against a ten until the last box has played', () => {
    const round = deal('AS 9C TH KS 9D AD', { holeCard: 'none', bets: 'a1 b2' });
    expect(round.outcomes).toEqual([null, null]);
    expect(round.stand('b').outcomes).toEqual(['push', 'lose']);
  });

  it('pays a surrender against a nine at once, and draws no second card', () => {
    const round = deal('TS 9H 6D', { holeCard: 'none', surrender: 'late' }).surrender();
    expect([round.seenBy(), round.net]).toEqual(['TS 6D v 9H', -500]);
  });

  it('refunds a double that bust, under original bets only', () => {
    const round = deal('TS TH 2D KC AS', originalBets).double();
    expect(round.outcomes).toEqual(['lose']);
    expect(round.ledger).toEqual(['a stake -1000', 'a stake -1000', 'a refund 1000']);
  });

  it('takes a double that bust against a nine at once', () => {
    const round = deal('TS 9H 2D KC', originalBets).double();
    expect([round.outcomes, round.net]).toEqual([['bust'], -2000]);
  });

  it('takes the original amount of each bet behind, whether it followed or not', () => {
    const round = deal('8S TH 8D 9C 9S AC', { ...originalBets, maxBetsPerBox: 3, bets: 'a1 b1 c1' });
    round.split().follow('b').decline('c').stand().stand();
    expect(round.outcomes).toEqual(['lose', 'refunded', 'lose', 'refunded', 'lose']);
    expect(round.net).toBe(-3000);
  });
});

describe('a void', () => {
  it('returns every open stake as a refund, and draws no card', () => {
    const round = deal('8S 7H 8D TC 3S').split().void();
    expect(round.view()).toMatchObject({ status: 'void', decisions: [], finishedAt: round.latest[0].at });
    expect(round.outcomes).toEqual(['void', 'void']);
    expect(round.ledger.slice(2)).toEqual(['a refund 1000', 'a refund 1000']);
    expect(round.seenBy()).toBe('8S 3S, 8D v 7H TC');
  });

  it('leaves what was already won or lost', () => {
    const round = deal('TS AC 9C 7H 6S KC 9D TD QS', { bets: 'a1 b2 c3' }).hit().void();
    expect([round.outcomes, round.net]).toEqual([['bust', 'blackjack', 'void'], 500]);
  });

  it('returns insurance that is open, but not insurance that the peek has lost', () => {
    expect(deal('TS AH 9D', { holeCard: 'none' }).insure().void().net).toBe(0);
    expect(deal('TS AH 9D 5C').insure().void().net).toBe(-500);
  });

  it('returns the bets of a round that was never dealt', () => {
    expect(new Felt().bet('a', { box: 1 }).void().ledger).toEqual(['a stake -1000', 'a refund 1000']);
  });

  it('is refused once the round has ended', () => {
    expect(refusalOf(deal('AS 6H KD 5C').void)).toEqual({ code: 'round_finished' });
    expect(refusalOf(deal('TS 9H 7D KC').void().void)).toEqual({ code: 'round_finished' });
  });
});
