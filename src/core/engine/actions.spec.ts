import { deal, refusalOf } from '../../../test/support/felt';

describe('a decision', () => {
  const answer = (round, sessionId, decisionId, action) =>
    refusalOf(() => round.run({ type: 'act', sessionId, decisionId, action, amount: null }));

  it('is answered once, so a double click cannot hit twice', () => {
    const round = deal('2S 9H 3D TC 4S');
    const [{ id }] = round.round.decisions;
    expect(answer(round, 'a', id, 'hit')).toBeNull();
    expect(answer(round, 'a', id, 'hit')).toEqual({ code: 'decision_closed' });
    expect(answer(round.stand(), 'a', id, 'hit')).toEqual({ code: 'decision_closed' });
  });

  it('refuses an illegal action with the legal ones', () => {
    const round = deal('TS 9H 6D TC');
    expect(refusalOf(round.split)).toEqual({ code: 'illegal_action', actions: ['hit', 'stand', 'double'] });
  });

  it('is forbidden to other players, whether or not their action would be legal', () => {
    const round = deal('TS 9H 6D TC', { bets: 'a1 b1', maxBetsPerBox: 2 });
    const [{ id }] = round.round.decisions;
    for (const action of ['hit', 'split'])
      expect(answer(round, 'b', id, action)).toEqual({ code: 'forbidden' });
  });

  it('takes an amount only for insurance', () => {
    expect(refusalOf(() => deal('5S 9H 6D TC').act('a', 'double', 500))).toMatchObject({
      code: 'invalid_request',
      errors: [{ pointer: '/amount' }],
    });
  });
});

it.each([
  ['5S 6D', { doubleOn: 'none' }, 'hit stand'],
  ['5S 3D', { doubleOn: '9-11' }, 'hit stand'],
  ['5S 4D', { doubleOn: '9-11' }, 'hit stand double'],
  ['5S 7D', { doubleOn: '9-11' }, 'hit stand'],
  ['AS 9D', { doubleOn: '10-11' }, 'hit stand'],
  ['5S 5D', { doubleOn: '10-11' }, 'hit stand double split'],
  ['8S 8D', { maxHands: 1 }, 'hit stand double'],
  ['JS QD', { surrender: 'late' }, 'hit stand double split surrender'],
])('%s under %j may %s', (cards, rules, actions) => {
  expect(deal(`${cards.replace(' ', ' 9H ')} TC`, rules).actions.join(' ')).toBe(actions);
});

describe('insurance', () => {
  it('is offered to every bet at once, and the peek waits for the last answer', () => {
    const round = deal('TS 9C AH 9S 8C KD', { bets: 'a1 b2 c1', maxBetsPerBox: 2 });
    expect(round.asked).toEqual(['a1 insurance', 'c1 insurance', 'b2 insurance']);
    expect(round.insure('b').decline('a').eventsOf('dealer_peeked')).toEqual([]);
    expect(round.insure('c', 1).ledger.slice(3)).toEqual([
      'b stake -500',
      'c stake -1',
      'b payout 1500',
      'c payout 3',
    ]);
  });

  it.each([0, 501, 2.5])('of %d on a bet of 1000 is refused', (amount) => {
    expect(refusalOf(() => deal('TS AH 9D KC').insure('a', amount))).toMatchObject({
      code: 'bet_out_of_limits',
    });
  });

  it('is not offered against a ten', () => {
    expect(deal('TS KH 9D 5C').asked).toEqual(['a1 play']);
  });
});

describe('a time-out', () => {
  const timedOut = (round) => round.eventsOf('action_taken').map((event) => [event.action, event.timedOut]);

  it('stands, is logged as timed out, and the hand is paid', () => {
    const round = deal('TS 6H 2D TC KS').timeOut();
    expect(timedOut(round)).toEqual([['stand', true]]);
    expect(round.net).toBe(1000);
  });

  it('at a private table settles all the remaining decisions', () => {
    const round = deal('TS 9C AH 9S 9D 7D', { bets: 'a1 a2', seating: 'private' }).timeOut();
    expect(timedOut(round).join(' ')).toBe('decline,true decline,true stand,true stand,true');
    expect(round.outcomes).toEqual(['win', 'push']);
  });

  it('at a shared table gives the next player their full time', () => {
    const round = deal('TS 9C 7H 9S 8C TD', { bets: 'a1 b2' }).timeOut();
    const [{ deadline }] = round.round.decisions;
    expect(round.asked).toEqual(['b2 play']);
    expect(Date.parse(deadline) - Date.parse(round.latest[0].at)).toBe(30_000);
  });

  it('declines only for those who have not answered', () => {
    const round = deal('TS 9C AH 9S 8C KD', { bets: 'a1 b2' }).insure('b').timeOut();
    expect(timedOut(round).join(' ')).toBe('insure,false decline,true');
    expect(round.net).toBe(-1000);
  });

  it('leaves a bet behind at its single stake', () => {
    const round = deal('5S 7H 6D TC 9S', { bets: 'a1 b1', maxBetsPerBox: 2 }).double().timeOut();
    expect(round.ledger.slice(2)).toEqual(['a stake -1000', 'a payout 4000', 'b payout 2000']);
  });

  it('is refused when no decision is open', () => {
    expect(refusalOf(deal('AS 6H KD 5C').timeOut)).toEqual({ code: 'decision_closed' });
  });
});
