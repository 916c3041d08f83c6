import { deal, refusalOf } from '../../../test/support/felt';

describe('early surrender', () => {
  const early = { surrender: 'early' };

  it.each(['TS AH 6D KC', 'TS KH 6D AC'])('keeps half the bet against a natural: %s', (stack) => {
    const felt = deal(stack, early);
    expect([felt.asked, felt.actions]).toEqual([['a1 early_surrender'], ['surrender', 'decline']]);
    expect(felt.surrender()).toMatchObject({ net: -500, outcomes: ['surrender'], asked: [] });
  });

  it('loses the whole bet to a natural once it is declined', () => {
    expect(deal('TS KH 6D AC', early).decline().net).toBe(-1000);
  });

  it('leaves late surrender open after the peek', () => {
    expect(deal('TS KH 6D 5C', early).decline().surrender().net).toBe(-500);
  });

  it('is a plain action against a card that needs no peek', () => {
    const felt = deal('TS 9H 6D 5C', early);
    expect(felt.asked).toEqual(['a1 play']);
    expect(felt.surrender().net).toBe(-500);
  });

  it('asks all front bets at once, but no natural, and then offers insurance to the boxes that are left', () => {
    const felt = deal('TS 9S AS AH 6D 7D KD KC', { ...early, bets: 'a1 b1 c2 d2 e3', maxBetsPerBox: 2 });
    expect(felt.asked).toEqual(['a1 early_surrender', 'c2 early_surrender']);
    expect(felt.decline('c').surrender('a').ledger.slice(-2)).toEqual(['a payout 500', 'b payout 500']);
    expect(felt.asked).toEqual(['c2 insurance', 'd2 insurance', 'e3 insurance']);
    expect(felt.timeOut().outcomes).toEqual(['surrender', 'surrender', 'lose', 'lose', 'push']);
  });

  it('is declined by a time-out, which at a shared table leaves the next decision open', () => {
    expect(deal('TS AH 6D 5C', early).timeOut().asked).toEqual(['a1 insurance']);
    expect(deal('TS AH 6D 9C', { ...early, seating: 'private' }).timeOut().outcomes).toEqual(['lose']);
  });

  it('without a hole card is the first action, and is paid before the dealer has a second card', () => {
    const felt = deal('TS 9S KH 6D 9D AC', { ...early, holeCard: 'none', bets: 'a1 b2' });
    expect(felt.asked).toEqual(['a1 play']);
    expect(felt.surrender().stand('b')).toMatchObject({ outcomes: ['surrender', 'lose'], net: -1500 });
  });

  it('stays settled through a void', () => {
    const felt = deal('TS 9S KH 6D 9D AC', { ...early, bets: 'a1 b2' });
    expect(felt.surrender().void().outcomes).toEqual(['surrender', 'void']);
  });

  it.each(['peek', 'none'])(
    'except against an ace is not offered there at all, with holeCard %s',
    (holeCard) => {
      const rules = { surrender: 'early_except_ace', holeCard };
      const felt = deal('TS AH 6D 5C', rules);
      expect(felt.asked).toEqual(['a1 insurance']);
      expect(felt.decline().actions).toEqual(['hit', 'stand', 'double']);
      expect(deal('TS KH 6D AC', rules).surrender().net).toBe(-500);
    },
  );
});

describe('a Charlie', () => {
  it.each([5, 6, 7])('of %i cards stands and wins, and the dealer does not draw for it', (charlie) => {
    const felt = deal(`2S 9H 2D 7C${' 2H'.repeat(charlie - 2)}`, { charlie });
    for (let cards = 2; cards < charlie; cards++) felt.hit();
    expect(felt).toMatchObject({ outcomes: ['win'], net: 1000 });
    expect(felt.view().dealer.cards).toEqual(['9H', '7C']);
  });

  it('that busts with its last card loses', () => {
    expect(deal('2S 9H 3D 7C 4H 5H KH', { charlie: 5 }).hit().hit().hit().outcomes).toEqual(['bust']);
  });

  it("beats a dealer's 21, which another box makes the dealer draw", () => {
    const felt = deal('2S TS 9H 3D TD 7C 2H 2C 3H 5D', { charlie: 5, bets: 'a1 b2' });
    expect(felt.hit().hit().hit().stand('b').outcomes).toEqual(['win', 'lose']);
  });

  it('counts after a split', () => {
    const felt = deal('2S 9H 2D TC 2H 3H 3C 4C TD', { charlie: 5 });
    expect(felt.split().hit().hit().hit().stand().outcomes).toEqual(['win', 'lose']);
  });

  it.each([
    ['AC', 'lose'],
    ['2C', 'win'],
  ])("without a hole card waits for the dealer's second card: %s, %s", (card, outcome) => {
    const felt = deal(`2S KH 3D 2H 2D 3H ${card}`, { charlie: 5, holeCard: 'none' });
    expect(felt.hit().hit().hit().outcomes).toEqual([outcome]);
  });

  it('is shown at a face-down table, since it is paid there and then', () => {
    const felt = deal('2S TS 9H 3D TD 7C 2H 2C 3H', { charlie: 5, bets: 'a1 b2', playerCards: 'face_down' });
    expect(felt.hit().hit().hit().seenBy()).toBe('2S 3D 2H 2C 3H | ?? ?? v 9H ??');
  });
});

describe('a double for less', () => {
  const eleven = (rules = {}) => deal('5S 7H 6D TC KS', { doubleForLess: true, ...rules });

  it.each([
    [1, 1001],
    [333, 1333],
    [1000, 2000],
    [null, 2000],
  ])('of %p wins %i', (amount, net) => {
    expect(eleven().double('a', amount).net).toBe(net);
  });

  it.each([0, 1001, 0.5])('of %p is refused', (amount) => {
    const limits = { code: 'bet_out_of_limits', minBet: 1, maxBet: 1000, betStep: 1 };
    expect(refusalOf(() => eleven().double('a', amount))).toEqual(limits);
  });

  it('is refused without the rule, and for any other action', () => {
    expect(refusalOf(() => eleven({ doubleForLess: false }).double('a', 500)).code).toBe('invalid_request');
    expect(refusalOf(() => eleven().act('a', 'hit', 500)).code).toBe('invalid_request');
  });

  it('is followed at the full stake of the bet behind', () => {
    const felt = eleven({ bets: 'a1 b1', maxBetsPerBox: 2 }).double('a', 300).follow('b');
    expect(felt.ledger.slice(2)).toEqual(['a stake -300', 'b stake -1000', 'a payout 2600', 'b payout 4000']);
  });

  it('comes back from a natural that takes original bets only', () => {
    const rules = { doubleForLess: true, holeCard: 'none', dealerBlackjackTakes: 'original_bets' };
    expect(deal('5S KH 6D TC AS', rules).double('a', 333).ledger.at(-1)).toBe('a refund 333');
  });

  it('tells its limit only to the player who may double', () => {
    const maxAmounts = ['a', 'b', null].map((viewer) => eleven().view(viewer).decisions[0].maxAmount);
    expect(maxAmounts).toEqual([1000, undefined, undefined]);
  });
});

it.each([
  ['KS 7H TD 9C', 'value', true],
  ['KS 7H TD 9C', 'rank', false],
  ['KS 7H KD 9C', 'rank', true],
])('%s splits by %s: %p', (stack, splitBy, splits) => {
  expect(deal(stack, { splitBy }).actions.includes('split')).toBe(splits);
});

it('pays a natural 2:1', () => {
  expect(deal('AS 7H KD 9C', { blackjackPays: '2:1' }).net).toBe(2000);
});

it.each([
  [{}, 1],
  [{ surrender: 'late', charlie: null, doubleForLess: false, splitBy: 'value' }, 1],
  [{ surrender: 'early' }, 2],
  [{ surrender: 'early_except_ace' }, 2],
  [{ charlie: 7 }, 2],
  [{ doubleForLess: true }, 2],
  [{ splitBy: 'rank' }, 2],
  [{ blackjackPays: '2:1' }, 2],
])('plays %j with engine %i', (rules, version) => {
  expect(deal('TS 7H 6D 9C', rules).round.engineVersion).toBe(version);
});
