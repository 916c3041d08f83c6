import { sceneOf } from '.';
import { deal } from '../../test/support/felt';
import { forRandomRounds, play, PLAYERS } from '../../test/support/random-rounds';

const faces = (hand) => ({ ...hand, cards: hand.cards.map(({ card }) => card) });

describe('a scene', () => {
  it('is, after the last event, the round as its player reads it', () => {
    forRandomRounds(60, (plan) =>
      play(plan, (felt) => {
        for (const player of PLAYERS) {
          const round = felt.view(player);
          const { dealer, boxes, bets } = sceneOf(felt.events, round.lastSeq, round);
          expect(faces(dealer)).toEqual(round.dealer);
          expect(boxes.map(({ box, hands }) => ({ box, hands: hands.map(faces) }))).toMatchObject(
            round.boxes,
          );
          expect(bets).toMatchObject(round.bets);
        }
      }),
    );
  });

  it('tells a side bet that has lost from one that waits', () => {
    const { events } = deal('8S 6H 9D TC', { sideBets: { pairs: 100, dealer_bust: 100 } });
    expect(sceneOf(events, events.length).bets[0].sideBets).toMatchObject([
      { kind: 'pairs', line: null, open: false },
      { kind: 'dealer_bust', line: null, open: true },
    ]);
  });

  it('tells a Charlie from a hand that busts with as many cards', () => {
    const handWith = (last: string) => {
      const { events } = deal(`2S TH 2D TC 4S 5S ${last}`, { charlie: 5 }).hit().hit().hit();
      return sceneOf(events, events.length).boxes[0].hands[0];
    };
    expect(handWith('3S')).toMatchObject({ total: 16, charlie: true });
    expect(handWith('KS')).toMatchObject({ total: 23, charlie: false });
  });

  it("shows no card before its event, but for the viewer's own", () => {
    const felt = deal('8S 2S 6H 8D 3S TC 9S 4C', { bets: 'a1 b2', playerCards: 'face_down' });
    const dealt = felt.events.length;
    felt.hit('a').stand('b');
    const { dealer, boxes } = sceneOf(felt.events, dealt, felt.view('a'));
    expect([dealer, ...boxes.map((box) => box.hands[0])].map((hand) => faces(hand).cards)).toEqual([
      ['6H', null],
      ['8S', '8D'],
      [null, null],
    ]);
  });
});
