import type { Card } from '../cards';
import type { Dealer } from '../dealer';
import { faceOf } from '../hands';
import type { Bet, Round, SideBet } from '../round';
import { insurance } from './insurance';
import { offerOf } from './offers';
import { SIDE_BETS, winningLine } from './registry';
import { defaultPaysOf, lineOf, returnOn, type Wager } from './wager';

const INSURANCE_PAYS = defaultPaysOf(insurance);

/** Once the dealer has peeked, or has a second card. */
export function settleInsurance(dealer: Dealer): void {
  const { bets } = dealer.round;
  for (let i = 0; i < bets.length; i++) {
    const bet = bets[i]!;
    if (!bet.insurance?.open) continue;
    const line = lineOf(insurance, cardsFor(insurance, bet, dealer));
    const returned = returnOn(bet.insurance.amount, line, INSURANCE_PAYS);
    dealer.note({ type: 'insurance_settled', betId: bet.id, outcome: line ? 'win' : 'lose', returned });
  }
}

/** Settles the side bets that the deal has decided, unless that would tell face-down cards. */
export function settleSideBetsOfDeal(dealer: Dealer): void {
  if (dealer.rules.playerCards === 'face_up') settleSideBets(dealer, (side) => !isOnDealer(side));
}

export function settleSideBets(dealer: Dealer, isDue = (_side: SideBet) => true): void {
  const { bets, terms } = dealer.round;
  for (const bet of bets) {
    for (const side of bet.sideBets) {
      if (!side.open || !isDue(side)) continue;
      const { kind, amount } = side;
      const line = winningLine(kind, cardsFor(SIDE_BETS[kind], bet, dealer));
      const returned = returnOn(amount, line, offerOf(terms.sideBets, kind)!.pays);
      dealer.note({
        type: 'side_bet_settled',
        betId: bet.id,
        kind,
        outcome: line ? 'win' : 'lose',
        line,
        returned,
      });
    }
  }
}

/** Gives back the insurance and the side bets that a void finds open. */
export function returnOpenWagers(dealer: Dealer): void {
  for (const { id: betId, insurance, sideBets } of dealer.round.bets) {
    if (insurance?.open)
      dealer.note({ type: 'insurance_settled', betId, outcome: 'void', returned: insurance.amount });
    for (const { kind, amount, open } of sideBets) {
      if (open)
        dealer.note({ type: 'side_bet_settled', betId, kind, outcome: 'void', line: null, returned: amount });
    }
  }
}

/** Whether a side bet waits for the dealer's whole hand. */
export function hasBetOnDealer({ bets, terms }: Round): boolean {
  return terms.sideBets !== undefined && bets.some((bet) => bet.sideBets.some(isOnDealer));
}

function isOnDealer({ kind }: SideBet): boolean {
  return SIDE_BETS[kind].cards === 'dealer';
}

function cardsFor({ cards }: Wager, bet: Bet, { round, shoe }: Dealer): Card[] {
  if (cards === 'dealer') return round.dealer.map((dealt) => faceOf(dealt, round, shoe));
  // By their place in the deal, since a split may have parted the box's two cards by now.
  const { boxes, firstCard } = round;
  const place = boxes.findIndex(({ box }) => box === bet.box);
  const dealt = (order: number) => shoe.cardAt(firstCard + order, firstCard);
  const own = [dealt(place), dealt(boxes.length + 1 + place)];
  return cards === 'box' ? own : [...own, dealt(boxes.length)];
}
