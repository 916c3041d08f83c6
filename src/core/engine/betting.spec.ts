import { deal, Felt, refusalOf, shoeOf } from '../../../test/support/felt';
import { playersShuffle } from './betting';

/** Five boxes that take two bets each; a is in box 1, and b is in box 2 with c behind. */
const table = () =>
  new Felt(shoeOf('2S 3S 4S 5S 6S 7S 8S 9S'), { rules: { boxes: 5, maxBetsPerBox: 2, maxBoxesPerPlayer: 2 } })
    .bet('a', { box: 1 })
    .bet('b', { box: 2 })
    .bet('c', { box: 2, behind: true });

describe('a bet', () => {
  it.each([100, 110, 50_000])('of %d is within the limits', (amount) => {
    expect(table().bet('d', { box: 3, amount }).ledger.at(-1)).toBe(`d stake -${amount}`);
  });

  it.each([90, 105, 50_010])('of %d is refused with the limits', (amount) => {
    const refusal = refusalOf(() => table().bet('d', { box: 3, amount }));
    expect(refusal).toEqual({ code: 'bet_out_of_limits', minBet: 100, maxBet: 50_000, betStep: 10 });
  });

  it.each([
    ['invalid_request', 'd', [{ box: 6 }]],
    ['box_taken', 'd', [{ box: 1 }]],
    ['box_full', 'd', [{ box: 2, behind: true }]],
    ['no_front_bet', 'd', [{ box: 3, behind: true }]],
    ['already_bet', 'a', [{ box: 1 }]],
    ['already_bet', 'a', [{ box: 1, behind: true }]],
    ['already_bet', 'd', [{ box: 3 }, { box: 3, behind: true }]],
    ['too_many_boxes', 'd', [{ box: 3 }, { box: 4 }, { box: 5 }]],
    ['too_many_boxes', 'c', [{ box: 3 }, { box: 1, behind: true }]],
  ])('is refused as %s when %s asks for %j', (code, player, bets) => {
    expect(refusalOf(() => table().bet(player, bets)).code).toBe(code);
  });

  it('cannot be added or withdrawn once the deal has started', () => {
    const round = table().deal();
    expect(refusalOf(() => round.bet('a', { box: 3 })).code).toBe('round_in_progress');
    expect(refusalOf(() => round.bet('d', { box: 3 })).code).toBe('betting_closed');
    expect(refusalOf(() => round.withdraw('a')).code).toBe('round_in_progress');
    expect(refusalOf(() => deal('AS 6H KD 5C').withdraw('a')).code).toBe('round_finished');
  });
});

describe('withdrawing', () => {
  it('a front bet returns the bets behind it, and all may bet again', () => {
    const round = table().withdraw('b');
    expect(round.ledger.slice(3)).toEqual(['b refund 1000', 'c refund 1000']);
    expect(round.bet('c', { box: 2 }).round.bets.map((bet) => bet.id)).toEqual(['a1', 'c2']);
  });

  it('a bet behind leaves the front bet', () => {
    expect(
      table()
        .withdraw('c')
        .round.bets.map((bet) => bet.id),
    ).toEqual(['a1', 'b2']);
  });

  it('the last bet voids the round', () => {
    expect(table().withdraw('a').round.status).toBe('betting');
    expect(table().withdraw('a').withdraw('b').round.status).toBe('void');
  });
});

describe("the players' part in the shuffle", () => {
  const seeded = () =>
    new Felt()
      .bet('c', { box: 7 }, { clientSeed: ' first ' })
      .bet('a', [{ box: 1 }, { box: 2 }], { clientSeed: 'second', cut: 30 })
      .bet('d', { box: 4 })
      .bet('b', { box: 3 }, { clientSeed: 'third', cut: 60 });

  it('is one untrimmed seed for each request, in the order of acceptance, and the first cut', () => {
    expect(playersShuffle(seeded().round)).toEqual({ clientSeeds: [' first ', 'second', 'third'], cut: 30 });
  });

  it('leaves out a request with no bet left', () => {
    expect(playersShuffle(seeded().withdraw('a').round)).toEqual({
      clientSeeds: [' first ', 'third'],
      cut: 60,
    });
  });

  it('is nothing when nobody gave any', () => {
    expect(playersShuffle(table().round)).toEqual({ clientSeeds: [], cut: null });
  });
});

it('burns a card by its position alone, and deals from the next', () => {
  const round = table().deal(0, true);
  expect(round.eventsOf('card_burned')).toMatchObject([{ shoePosition: 0 }]);
  expect(JSON.stringify(round.events)).not.toContain('2S');
  expect(round.seenBy()).toBe('3S 6S | 4S 7S v 5S ??');
});
