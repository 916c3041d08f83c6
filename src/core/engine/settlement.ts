import { bestTotal, points } from './cards';
import type { Dealer } from './dealer';
import type { Outcome, VoidCause } from './events';
import { faceOf, isCharlie } from './hands';
import { Refusal } from './refusal';
import { isFinished, stakeOn, type Bet, type Box, type Hand, type Round, type Stake } from './round';
import { BLACKJACK_ODDS, type Rules } from './rules';
import { hasBetOnDealer, returnOpenWagers, settleInsurance, settleSideBets } from './side-bets/settle';

/** The dealer's hand, and the settlement of all that is still open. */
export function finishRound(dealer: Dealer): void {
  const { round, rules } = dealer;
  const betOnDealer = hasBetOnDealer(round);
  if (rules.holeCard === 'none' && (betOnDealer || round.bets.some(hasOpenStake))) dealer.draw(true);
  dealer.turnOver(round.dealer);

  const natural = dealer.hasNatural();
  settleInsurance(dealer);
  // The dealer draws only if something depends on it.
  const dealerTotal = !natural && (betOnDealer || hasStandingHand(round)) ? drawToSeventeen(dealer) : 0;

  for (let b = 0; b < round.boxes.length; b++) {
    const box = round.boxes[b]!;
    for (let h = 0; h < box.hands.length; h++) {
      const hand = box.hands[h]!;
      if (rules.playerCards === 'face_down') dealer.turnOver(hand.cards);
      if (natural) settleAgainstNatural(dealer, box, hand);
      else settleHand(dealer, box, hand, outcomeAgainst(dealerTotal, hand, dealer));
    }
  }
  if (round.terms.sideBets) settleSideBets(dealer);
  dealer.endRound();
}

/** Ends a round unplayed. What was already won or lost in it stays so. */
export function voidRound(dealer: Dealer, cause: VoidCause): void {
  if (isFinished(dealer.round)) throw roundFinished();
  dealer.turnOverAll();
  returnOpenWagers(dealer);
  for (const bet of dealer.round.bets) {
    for (const stake of bet.stakes) if (stake.outcome === null) pay(dealer, bet, stake, 'void', stake.stake);
  }
  dealer.note({ type: 'round_voided', cause });
}

export function roundFinished(): Refusal {
  return new Refusal(
    'round_finished',
    'This round has ended, and nothing in it can change. Read it for the result.',
  );
}

function hasOpenStake(bet: Bet): boolean {
  return bet.insurance?.open === true || bet.stakes.some((stake) => stake.outcome === null);
}

/** A Charlie does not count: it wins whatever the dealer draws. */
function hasStandingHand({ boxes, terms }: Round): boolean {
  for (let b = 0; b < boxes.length; b++) {
    const { hands } = boxes[b]!;
    for (let h = 0; h < hands.length; h++) {
      if (hands[h]!.status === 'stood' && !isCharlie(hands[h]!, terms.rules)) return true;
    }
  }
  return false;
}

/** Draws the dealer's hand out, and gives its total. */
function drawToSeventeen(dealer: Dealer): number {
  const { round, shoe, rules } = dealer;
  let hardTotal = 0;
  let hasAce = false;
  for (let index = 0; ; index++) {
    if (index === round.dealer.length) dealer.draw(true);
    const value = points(faceOf(round.dealer[index]!, round, shoe));
    hardTotal += value;
    hasAce ||= value === 1;
    const { total, soft } = bestTotal(hardTotal, hasAce);
    if (total > 17 || (total === 17 && !(soft && rules.dealerHitsSoft17))) return total;
  }
}

function outcomeAgainst(dealerTotal: number, hand: Hand, dealer: Dealer): Outcome {
  if (hand.status === 'bust' || hand.status === 'blackjack') return hand.status;
  if (hand.status === 'surrendered') return 'surrender';
  if (isCharlie(hand, dealer.rules)) return 'win';
  const total = dealer.count(hand.cards);
  if (dealerTotal > 21 || total > dealerTotal) return 'win';
  return total === dealerTotal ? 'push' : 'lose';
}

function settleAgainstNatural(dealer: Dealer, box: Box, hand: Hand): void {
  if (hand.status === 'blackjack') return settleHand(dealer, box, hand, 'push');
  if (dealer.rules.dealerBlackjackTakes === 'all_bets') return settleHand(dealer, box, hand, 'lose');
  if (hand.hand > 1) return settleHand(dealer, box, hand, 'refunded');
  for (const bet of dealer.round.bets) {
    const stake = openStake(bet, box, hand);
    if (stake) pay(dealer, bet, stake, 'lose', stake.stake - bet.amount);
  }
}

/** Settles every stake that is still open on a hand. */
export function settleHand(dealer: Dealer, box: Box, hand: Hand, outcome: Outcome): void {
  const { bets } = dealer.round;
  for (let i = 0; i < bets.length; i++) {
    const bet = bets[i]!;
    const stake = openStake(bet, box, hand);
    if (stake) pay(dealer, bet, stake, outcome, returnFor(outcome, stake.stake, dealer.rules));
  }
}

function openStake(bet: Bet, box: Box, hand: Hand): Stake | undefined {
  const stake = bet.box === box.box ? stakeOn(bet, hand.hand) : undefined;
  return stake?.outcome === null ? stake : undefined;
}

function pay(dealer: Dealer, bet: Bet, stake: Stake, outcome: Outcome, returned: number): void {
  if (!Number.isSafeInteger(returned))
    throw new Error(`A return of ${returned} is not whole; the bet step is wrong.`);
  dealer.pay(bet, stake, outcome, returned);
}

function returnFor(outcome: Outcome, stake: number, rules: Rules): number {
  switch (outcome) {
    case 'lose':
    case 'bust':
      return 0;
    case 'win':
      return 2 * stake;
    case 'blackjack': {
      const { win, per } = BLACKJACK_ODDS[rules.blackjackPays];
      return stake + (stake / per) * win;
    }
    case 'surrender':
      return stake / 2;
    case 'push':
    case 'refunded':
    case 'void':
      return stake;
  }
}
