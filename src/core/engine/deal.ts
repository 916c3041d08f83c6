import type { Command } from './commands';
import type { Dealer } from './dealer';
import { firstPoints } from './hands';
import { playOn } from './play';
import { boxOf, frontBetOf, handOf } from './round';
import { maySurrenderAgainst, surrendersEarly } from './rules';
import { finishRound, settleHand } from './settlement';
import { settleInsurance, settleSideBetsOfDeal } from './side-bets/settle';

export function deal(dealer: Dealer, { shoeId, firstPosition, burn }: Command<'deal'>): void {
  const { round, rules } = dealer;
  if (round.status !== 'betting' || round.bets.length === 0)
    throw new Error('Only a round with bets is dealt, once.');
  dealer.startDeal(shoeId, firstPosition);
  if (burn) dealer.note({ type: 'card_burned', shoePosition: firstPosition });

  const faceUp = rules.playerCards === 'face_up';
  dealAround(dealer, faceUp);
  dealer.draw(true);
  dealAround(dealer, faceUp);
  if (rules.holeCard === 'peek') dealer.draw(false);

  for (let i = 0; i < round.boxes.length; i++) {
    const box = round.boxes[i]!;
    const hand = handOf(box, 1);
    if (dealer.count(hand.cards) !== 21) continue;
    dealer.turnOver(hand.cards);
    dealer.close(box, hand, 'blackjack');
  }
  if (round.terms.sideBets) settleSideBetsOfDeal(dealer);
  if (surrendersEarly(rules)) offerEarlySurrender(dealer);
  if (round.decisions.length === 0) insureAndPlay(dealer);
}

function dealAround(dealer: Dealer, faceUp: boolean): void {
  const { boxes } = dealer.round;
  for (let i = 0; i < boxes.length; i++) dealer.dealTo(boxes[i]!, handOf(boxes[i]!, 1), faceUp);
}

/** Only a peek could end the round before a hand's turn. Without one, surrender is an action like the others. */
function offerEarlySurrender(dealer: Dealer): void {
  const { round, rules } = dealer;
  const willPeek = rules.holeCard === 'peek' && dealer.mayHaveNatural();
  if (!willPeek || !maySurrenderAgainst(firstPoints(round.dealer), rules)) return;
  for (const box of round.boxes) {
    if (handOf(box, 1).status === 'playing') dealer.ask(frontBetOf(round, box.box), 'early_surrender', 1);
  }
}

/** What follows the deal once nobody is left to answer the offer of early surrender. */
export function insureAndPlay(dealer: Dealer): void {
  if (dealer.showsAce() && dealer.rules.insurance !== 'none') offerInsurance(dealer);
  if (dealer.round.decisions.length === 0) peekAndPlay(dealer);
}

function offerInsurance(dealer: Dealer): void {
  const { round, rules } = dealer;
  const bets = round.bets.length > 1 ? round.bets.toSorted((a, b) => a.box - b.box) : round.bets;
  for (const bet of bets) {
    const { status } = handOf(boxOf(round, bet.box), 1);
    if (status === 'blackjack' || (status === 'playing' && rules.insurance === 'any'))
      dealer.ask(bet, 'insurance', 1);
  }
}

/** What follows the deal once nobody is left to answer the offer of insurance. */
export function peekAndPlay(dealer: Dealer): void {
  if (dealer.rules.holeCard === 'peek' && dealer.mayHaveNatural()) {
    const blackjack = dealer.hasNatural();
    dealer.note({ type: 'dealer_peeked', blackjack });
    if (blackjack) return finishRound(dealer);
    settleInsurance(dealer);
  }
  if (!dealer.mayHaveNatural()) {
    const { boxes } = dealer.round;
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i]!;
      const hand = handOf(box, 1);
      if (hand.status === 'blackjack') settleHand(dealer, box, hand, 'blackjack');
    }
  }
  playOn(dealer);
}
