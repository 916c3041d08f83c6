import { deal } from '../../../test/support/felt';

describe('the hole card', () => {
  it('is seen by nobody, counted in no total, and logged by its position alone', () => {
    const round = deal('TS 9H 7D KC');
    expect([round.seenBy('a'), round.seenBy()]).toEqual(['TS 7D v 9H ??', 'TS 7D v 9H ??']);
    expect(round.view('a').dealer).toEqual({ cards: ['9H', null], total: 9, soft: false });
    expect(round.eventsOf('card_dealt')[3]).toMatchObject({ to: 'dealer', shoePosition: 3, card: null });
    expect(JSON.stringify([round.events, round.round])).not.toContain('KC');
  });

  it('stays hidden after a peek that finds no natural', () => {
    const round = deal('TS KH 7D 5C');
    expect(round.eventsOf('dealer_peeked')).toMatchObject([{ blackjack: false }]);
    expect(round.seenBy('a')).toBe('TS 7D v KH ??');
  });

  it('is turned over even when every hand is bust', () => {
    expect(deal('TS 6H 6D 5C KS').hit().seenBy()).toBe('TS 6D KS v 6H 5C');
  });

  it('does not exist in the European game', () => {
    expect(deal('TS 9H 7D', { holeCard: 'none' }).seenBy()).toBe('TS 7D v 9H');
  });
});

describe('a face-down game', () => {
  /** Player a holds the two cards in box 1, c plays behind, and b holds 9C 8C in box 2. */
  const pitch = (first, second, draws = '', rules = {}) =>
    deal(`${first} 9C 7H ${second} 8C TD ${draws}`.trim(), {
      playerCards: 'face_down',
      maxBetsPerBox: 2,
      bets: 'a1 b2 c1',
      ...rules,
    });

  it("shows a box's first cards to those who bet in it, in front or behind, and to nobody else", () => {
    const round = pitch('TS', '4S');
    expect(round.seenBy('a')).toBe('TS 4S | ?? ?? v 7H ??');
    expect(round.seenBy('c')).toBe('TS 4S | ?? ?? v 7H ??');
    expect(round.seenBy('b')).toBe('?? ?? | 9C 8C v 7H ??');
    expect(round.seenBy('z')).toBe('?? ?? | ?? ?? v 7H ??');
    expect(round.seenBy()).toBe('?? ?? | ?? ?? v 7H ??');
    expect(JSON.stringify([round.events, round.round])).not.toMatch(/TS|4S|9C|8C|TD/);
  });

  it('deals a hit face up, and counts only what the viewer sees', () => {
    const round = pitch('AS', '4S', '2H').hit();
    expect(round.view('a').boxes[0].hands[0]).toMatchObject({ total: 17, soft: true });
    expect(round.view('b').boxes[0].hands[0]).toMatchObject({
      cards: [null, null, '2H'],
      total: 2,
      soft: false,
    });
  });

  it('tells the legal actions only to the player who decides', () => {
    const round = pitch('8S', '8H');
    expect(round.view('a').decisions[0].actions).toEqual(['hit', 'stand', 'double', 'split']);
    for (const other of ['b', 'c', null])
      expect(round.view(other).decisions[0]).not.toHaveProperty('actions');
    expect(JSON.stringify(round.events.slice(1))).not.toContain('split');
  });

  it.each([
    ['stays down when it stands', () => pitch('TS', '9S').stand(), '?? ??'],
    ['is shown when it is a natural', () => pitch('AS', 'KS'), 'AS KS'],
    ['is shown when it hits to 21', () => pitch('TS', '4S', '7D').hit(), 'TS 4S 7D'],
    ['is shown when it busts', () => pitch('TS', '4S', 'KD').hit(), 'TS 4S KD'],
    ['is shown when it doubles, before the bet behind chooses', () => pitch('6S', '5S').double(), '6S 5S'],
    ['gets its doubling card face up', () => pitch('6S', '5S', '2D').double().follow('c'), '6S 5S 2D'],
    ['is shown when it splits', () => pitch('8S', '8H', '2D').split().follow('c'), '8S 2D, 8H'],
    ['is shown when it surrenders', () => pitch('TS', '6S', '', { surrender: 'late' }).surrender(), 'TS 6S'],
    [
      'hides the one card of a split ace',
      () => pitch('AS', 'AH', 'KD 5D').split().follow('c'),
      'AS ??, AH ??',
    ],
    [
      'shows the card of a split ace that may hit',
      () => pitch('AS', 'AH', '5D', { hitSplitAces: true }).split().follow('c'),
      'AS 5D, AH',
    ],
    [
      'is shown when it is offered a resplit of aces',
      () => pitch('AS', 'AH', 'AD', { resplitAces: true }).split().follow('c'),
      'AS AD, AH',
    ],
    [
      'hides a third ace that may not be split',
      () => pitch('AS', 'AH', 'AD 5D').split().follow('c'),
      'AS ??, AH ??',
    ],
  ])('a hand %s', (_, play, seen) => {
    expect(play().seenBy('b')).toBe(`${seen} | 9C 8C v 7H ??`);
  });

  it('shows a natural before insurance is offered', () => {
    const round = deal('AS 9C AH KS 8C 5D', { playerCards: 'face_down', bets: 'a1 b2' });
    expect(round.asked).toEqual(['a1 insurance', 'b2 insurance']);
    expect(round.seenBy()).toBe('AS KS | ?? ?? v AH ??');
  });

  it.each([
    ['is played out', (round) => round.stand().stand('b')],
    ['times out', (round) => round.timeOut().timeOut()],
    ['is voided', (round) => round.void()],
  ])('shows every card when the round %s', (_, end) => {
    expect(end(pitch('TS', '9S')).seenBy()).toBe('TS 9S | 9C 8C v 7H TD');
  });

  it("shows every card when the dealer's natural ends the round", () => {
    const round = deal('TS KH 9S AD', { playerCards: 'face_down' });
    expect(round.seenBy()).toBe('TS 9S v KH AD');
    expect(round.view().boxes[0].hands[0].status).toBe('stood');
  });
});

it('numbers hands as they come into being, and lists them in playing order', () => {
  const { boxes, bets } = deal('8S 7H 8D TC 8H 2C').split().split().view('a');
  expect(boxes[0].hands).toMatchObject([
    { hand: 1, cards: ['8S', '2C'], status: 'playing' },
    { hand: 3, cards: ['8H'], status: 'playing' },
    { hand: 2, cards: ['8D'], status: 'playing' },
  ]);
  expect(bets[0].hands.map(({ hand }) => hand)).toEqual([1, 3, 2]);
});

it("marks the viewer's own bets", () => {
  const round = deal('TS 9C 7H 9S 8C TD', { bets: 'a1 b2' });
  expect(round.view('b').bets.map((bet) => bet.mine)).toEqual([false, true]);
  expect(round.view().bets.map((bet) => bet.mine)).toEqual([false, false]);
});
