import { Felt } from '../../../../test/support/felt';
import { forRandomRounds, play } from '../../../../test/support/random-rounds';
import { isNatural, sideBetLine } from '../../../../test/support/rule-book';
import { PACK } from '../cards';
import { maxLiabilityOf } from '../liability';
import { SIDE_BET_KINDS, winningLine } from './registry';

it('any three cards make the lines that the rule book gives them', () => {
  const differences = [];
  for (const first of PACK.slice(0, 26)) {
    for (const second of PACK) {
      for (const upcard of PACK) {
        for (const kind of ['pairs', 'three_card', 'lucky_total']) {
          const line = winningLine(kind, kind === 'pairs' ? [first, second] : [first, second, upcard]);
          if (line !== sideBetLine(kind, [first, second], [upcard]))
            differences.push([kind, first, second, upcard]);
        }
      }
    }
  }
  expect(differences).toEqual([]);
});

describe('over random rules, side bets, cards and moves', () => {
  it('each side bet is paid as the rule book says, and no round costs more than its liability', () => {
    const winners = new Set();
    forRandomRounds(300, (plan) => {
      const felt = play(plan);
      const { status, dealer, bets } = felt.view();
      for (const { box, sideBets } of bets) {
        const dealt = felt.eventsOf('card_dealt').filter((event) => event.box === box);
        const cards = dealt.slice(0, 2).map((event) => felt.shoe.cardAt(event.shoePosition));
        for (const { kind, amount, ...result } of sideBets) {
          const voided =
            status === 'void' && (kind === 'dealer_bust' || plan.rules.playerCards === 'face_down');
          const line = voided ? null : sideBetLine(kind, cards, dealer.cards);
          const { pays } = plan.offers.find((offer) => offer.kind === kind);
          expect(result).toEqual({
            line,
            returned: line ? amount + amount * pays[line] : voided ? amount : 0,
          });
          if (line) winners.add(kind);
        }
      }
      expect(felt.net).toBeLessThanOrEqual(maxLiabilityOf({ ...felt.round.terms, seating: 'shared' }));
    });
    expect(winners).toEqual(new Set(SIDE_BET_KINDS));
  });

  // Balances and wallet calls are made of the ledger's movements, and of nothing else.
  it('at a face-down table, no event, view or movement of money tells what side bets the hidden cards win', () => {
    let changedLines = 0;
    forRandomRounds(150, (plan) => {
      play({ ...plan, rules: { ...plan.rules, playerCards: 'face_down' } }, (felt) => {
        if (felt.round.status !== 'playing') return;
        const viewer = ['a', 'b', 'c', null][felt.commands.length % 4];
        const changes = new Map();
        for (const { box, hands } of felt.round.boxes) {
          const [{ cards, split }] = hands;
          const bets = felt.round.bets.filter((bet) => bet.box === box);
          if (split || cards.length > 2 || cards[0].card || bets.some((bet) => bet.sessionId === viewer))
            continue;
          const before = cards.map(({ position }) => felt.shoe.cardAt(position));
          const after = sideBetLine('pairs', before, []) ? ['2S', '9H'] : ['7S', '7S'];
          expect(isNatural(before)).toBe(false);
          cards.forEach(({ position }, index) => changes.set(position, after[index]));
          if (bets.some((bet) => bet.sideBets.some(({ kind }) => kind === 'pairs'))) changedLines++;
        }
        const other = new Felt(
          { cardAt: (position) => changes.get(position) ?? felt.shoe.cardAt(position) },
          felt.commands[0].terms,
        );
        for (const command of felt.commands.slice(1)) other.run(command);
        const told = (each) => JSON.stringify([each.view(viewer), each.events, each.ledger]);
        expect(told(other)).toBe(told(felt));
      });
    });
    expect(changedLines).toBeGreaterThan(50);
  });
});
