import type { Command } from './commands';
import type { Dealer } from './dealer';
import { playOn } from './play';
import { boxOf, handOf } from './round';
import { finishRound, settleHand, settleInsurance } from './settlement';

export function deal(dealer: Dealer, { shoeId, firstPosition, burn }: Command<'deal'>): void {
  const { round, rules } = dealer;
  if (round.status !== 'betting' || round.bets.length === 0)
    throw new Error('Only a round with bets is dealt, once.');
  dealer.note({ type: 'deal_started', shoeId, firstPosition });
  if (burn) dealer.note({ type: 'card_burned', shoePosition: firstPosition });

  const faceUp = rules.playerCards === 'face_up';
  for (const box of round.boxes) dealer.dealTo(box, handOf(box, 1), faceUp);
  dealer.draw(true);
  for (const box of round.boxes) dealer.dealTo(box, handOf(box, 1), faceUp);
  if (rules.holeCard === 'peek') dealer.draw(false);

  for (const box of round.boxes) {
    const hand = handOf(box, 1);
    if (dealer.count(hand.cards).total !== 21) continue;
    dealer.turnOver(hand.cards);
    dealer.close(box, hand, 'blackjack');
  }
  if (dealer.showsAce() && rules.insurance !== 'none') offerInsurance(dealer);
  if (round.decisions.length === 0) peekAndPlay(dealer);
}

function offerInsurance(dealer: Dealer): void {
  const { round, rules } = dealer;
  for (const bet of round.bets.toSorted((a, b) => a.box - b.box)) {
    const natural = handOf(boxOf(round, bet.box), 1).status === 'blackjack';
    if (natural || rules.insurance === 'any') dealer.ask(bet, 'insurance', 1);
  }
}

/** What follows the deal once nobody is left to answer the offer of insurance. */
export function peekAndPlay(dealer: Dealer): void {
  if (dealer.rules.holeCard === 'peek' && dealer.mayHaveNatural()) {
    const blackjack = dealer.hasNatural();
    dealer.note({ type: 'dealer_peeked', blackjack });
    if (blackjack) return finishRound(dealer);
    settleInsurance(dealer, 'lose');
  }
  if (!dealer.mayHaveNatural()) {
    for (const box of dealer.round.boxes) {
      const hand = handOf(box, 1);
      if (hand.status === 'blackjack') settleHand(dealer, box, hand, 'blackjack');
    }
  }
  playOn(dealer);
}
