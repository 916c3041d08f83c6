import { deal, Felt, refusalOf } from '../../../../test/support/felt';
import { maxLiabilityOf } from '../liability';
import { rulesOf } from '../presets';
import { paysOf } from './offers';
import { linesOf, SIDE_BET_KINDS } from './registry';

const resultsOf = (felt) =>
  felt.view().bets.flatMap((bet) => bet.sideBets.map(({ line, returned }) => `${line} ${returned}`));

/** Each row has the box's two cards and the dealer's hand, the line, and what it pays to one. */
const HANDS = {
  pairs: [
    ['8S 8S v 9H 9C', 'perfect', 25],
    ['KH KD v 9H 9C', 'coloured', 12],
    ['2S 2C v 9H 9C', 'coloured', 12],
    ['AS AH v 9H 9C', 'mixed', 6],
    ['KS TS v 9H 9C', null],
    ['9H 8H v 9H 9C', null],
  ],
  three_card: [
    ['9H 9H v 9H 9C', 'suited_trips', 100],
    ['JD 9D v TD 9C', 'straight_flush', 40],
    ['9S 9H v 9H 9C', 'trips', 30],
    ['AS 3H v 2H TC 7C', 'straight', 10],
    ['AS KH v QH 9C', 'straight', 10],
    ['2H 2H v 9H 9C', 'flush', 5],
    ['KH 2H v AH 9C', 'flush', 5],
    ['KS 2H v AH 9C', null],
    ['TS JH v KH 9C', null],
  ],
  lucky_total: [
    ['7S 7S v 7S TC', 'suited_777', 200],
    ['8D 6D v 7D TC', 'suited_678', 100],
    ['7S 7H v 7S TC', 'any_777', 50],
    ['7S 6H v 8S TC', 'any_678', 30],
    ['AS KS v QS TC', 'suited_21', 15],
    ['AS 3H v 7S TC', 'total_21', 3],
    ['AS AS v 8S TC', 'total_20', 2],
    ['5S 5H v 9S TC', 'total_19', 2],
    ['5S 4H v 9S TC', null],
    ['5S 8H v 9S TC', null],
  ],
  dealer_bust: [
    ['TS 9S v 2H 2C 2D 2S 2H 2C 2D 2S KH', 'cards_8', 250],
    ['TS 9S v 2H 2C 2D 2S 2H 2C 2D KH', 'cards_8', 250],
    ['TS 9S v 2H 2C 2D 2S 2H 2C KH', 'cards_7', 50],
    ['TS 9S v 2H 2C 2D 2S 4H KH', 'cards_6', 12],
    ['TS 9S v 2H 2C 2D 6S KH', 'cards_5', 4],
    ['TS 9S v 2H 2C 8D KH', 'cards_4', 2],
    ['TS 9S v 6H TC 6D', 'cards_3', 2],
    ['TS 9S v 6H TC 5D', null],
    ['TS 9S v AH KC', null],
  ],
};

describe.each(SIDE_BET_KINDS)('%s', (kind) => {
  it.each(HANDS[kind].map(([cards, line, odds = -1]) => [cards, line, odds]))(
    '%s is %s',
    (cards, line, odds) => {
      const [first, second, , upcard, ...rest] = cards.split(' ');
      const felt = deal([first, upcard, second, ...rest], { sideBets: { [kind]: 100 }, seating: 'private' });
      if (felt.asked.length > 0) felt.timeOut();
      expect(resultsOf(felt)).toEqual([`${line} ${100 * (odds + 1)}`]);
    },
  );

  it('has a hand above for each of its lines', () => {
    expect([...new Set(HANDS[kind].map(([, line]) => line))]).toEqual([...linesOf(kind), null]);
  });
});

describe('a side bet on the deal', () => {
  const sideBets = { pairs: 100 };

  it('is paid before early surrender and insurance are offered, and a natural does not take it', () => {
    const felt = deal('8S AH 8D KC', { sideBets, surrender: 'early' });
    expect([felt.ledger.at(-1), felt.asked]).toEqual(['a payout 700', ['a1 early_surrender']]);
    expect(felt.decline().decline().net).toBe(-400);
  });

  it('goes by the cards of its own box, in front or behind', () => {
    const felt = deal('8S 9S 7H 8D KS TC', { sideBets, bets: 'c5 a2 b2', maxBetsPerBox: 2 });
    expect(resultsOf(felt)).toEqual(['null 0', 'mixed 700', 'mixed 700']);
  });

  it("pays the table's own odds for the best line, even if a worse line pays more", () => {
    const felt = deal('8S 7H 8S TC', { sideBets, pays: { perfect: 3, mixed: 90 } });
    expect(resultsOf(felt)).toEqual(['perfect 400']);
  });

  it('waits for the end at a face-down table, and still knows the two cards after a split', () => {
    const felt = deal('8S 7H 8D TC 8S 2C 3C 4C', { sideBets, playerCards: 'face_down' });
    expect(felt.split().split().stand().stand().eventsOf('side_bet_settled')).toEqual([]);
    expect(resultsOf(felt.stand())).toEqual(['mixed 700']);
  });

  it('does not make the dealer take a second card', () => {
    const felt = deal('KS 7H KD TC', { sideBets, playerCards: 'face_down', holeCard: 'none' });
    expect(felt.hit().seenBy()).toBe('KS KD TC v 7H');
  });
});

describe('a bet on a dealer bust', () => {
  const sideBets = { dealer_bust: 100 };

  it.each([
    ['a bust', 'TS 6H 6D TC KS 9C', {}, (felt) => felt.hit()],
    ['a natural', 'AS 6H KD TC 9C', {}, (felt) => felt],
    ['a surrender', 'TS 6H 6D TC 9C', { surrender: 'late' }, (felt) => felt.surrender()],
    ['a bust with no hole card', 'TS 6H 6D KS TC 9C', { holeCard: 'none' }, (felt) => felt.hit()],
  ])('makes the dealer draw out after %s', (_, stack, rules, play) => {
    expect(resultsOf(play(deal(stack, { sideBets, ...rules })))).toEqual(['cards_3 300']);
  });

  it('does not give a bust hand its stake back', () => {
    expect(deal('TS 6H 6D TC KS 9C', { sideBets }).hit().net).toBe(-800);
  });
});

it.each([
  ['face_up', ['a payout 700', 'a refund 50', 'a refund 1000']],
  ['face_down', ['a refund 100', 'a refund 50', 'a refund 1000']],
])('a void returns only the side bets that are open: %s', (playerCards, entries) => {
  const felt = deal('8S 7H 8D TC', { sideBets: { pairs: 100, dealer_bust: 50 }, playerCards });
  expect(felt.void().ledger.slice(3)).toEqual(entries);
});

describe('before the deal', () => {
  const offers = [{ kind: 'pairs', minBet: 5, maxBet: 500, pays: paysOf('pairs') }];
  const bet = (sideBets, felt = new Felt(undefined, { sideBets: offers })) =>
    felt.bet('a', { box: 1, sideBets });

  it('side bets leave with their bet', () => {
    expect(bet({ pairs: 7 }).withdraw('a').ledger.slice(2)).toEqual(['a refund 1000', 'a refund 7']);
  });

  it.each([4, 501, 5.5])('a side bet of %p is refused', (pairs) => {
    const limits = { code: 'bet_out_of_limits', minBet: 5, maxBet: 500, betStep: 1, sideBet: 'pairs' };
    expect(refusalOf(() => bet({ pairs }))).toEqual(limits);
  });

  it('a kind that is not on offer is refused', () => {
    expect(refusalOf(() => bet({ three_card: 100 })).code).toBe('invalid_request');
    expect(refusalOf(() => bet({ pairs: 100 }, new Felt())).code).toBe('invalid_request');
  });

  it('no side bets leave no trace in the events of engine 1', () => {
    const { events, round } = bet({}, new Felt(undefined, { sideBets: [] }));
    expect([round.engineVersion, events.some((event) => 'sideBets' in event)]).toEqual([1, false]);
  });
});

it.each([
  [{}, 'private', 3 * 4],
  [{ doubleAfterSplit: true }, 'private', 3 * 8],
  [{ maxHands: 1, boxes: 2 }, 'private', 2 * 2],
  [{ maxHands: 1, doubleOn: 'none' }, 'shared', 7 * 1.5],
  [{ doubleAfterSplit: true, doubleOn: 'none', maxBetsPerBox: 3 }, 'shared', 21 * 4],
])('a round under %j at a %s table costs the house at most %d bets', (rules, seating, bets) => {
  expect(maxLiabilityOf({ rules: rulesOf('standard', rules), seating, maxBet: 1000 })).toBe(bets * 1000);
});
