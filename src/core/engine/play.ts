import type { Dealer } from './dealer';
import { isCharlie, maySplit, takesOneCardOnly } from './hands';
import { frontBetOf, type Box, type Hand } from './round';
import { finishRound, settleHand } from './settlement';

/** Plays from first base until a hand needs a decision, or to the end of the round. */
export function playOn(dealer: Dealer): void {
  const { boxes } = dealer.round;
  for (let b = 0; b < boxes.length; b++) {
    const box = boxes[b]!;
    for (let h = 0; h < box.hands.length; h++) {
      const hand = box.hands[h]!;
      if (hand.status === 'playing') playHand(dealer, box, hand);
      if (hand.status === 'playing') return;
    }
  }
  finishRound(dealer);
}

/** Gives the hand the card that a split or a double owes it, then closes it or asks its player. */
function playHand(dealer: Dealer, box: Box, hand: Hand): void {
  const { round, rules } = dealer;
  const oneCardOnly = takesOneCardOnly(hand, rules);
  if (hand.cards.length === 1) dealer.dealTo(box, hand, !oneCardOnly || rules.playerCards === 'face_up');
  else if (hand.doubled) dealer.dealTo(box, hand, true);

  if (oneCardOnly) {
    if (!maySplit(box, hand, round, dealer.shoe)) return dealer.close(box, hand, 'stood');
    // The offer itself tells that the card is an ace.
    dealer.turnOver(hand.cards);
  }
  const total = dealer.count(hand.cards);
  const charlie = isCharlie(hand, rules);
  if (total < 21 && !hand.doubled && !charlie)
    return dealer.ask(frontBetOf(round, box.box), 'play', hand.hand);

  dealer.turnOver(hand.cards);
  if (total <= 21) {
    dealer.close(box, hand, 'stood');
    if (charlie && !dealer.mayHaveNatural()) settleHand(dealer, box, hand, 'win');
    return;
  }
  dealer.close(box, hand, 'bust');
  const addedStakesMayReturn =
    rules.dealerBlackjackTakes === 'original_bets' && (hand.doubled || hand.split) && dealer.mayHaveNatural();
  if (!addedStakesMayReturn) settleHand(dealer, box, hand, 'bust');
}
