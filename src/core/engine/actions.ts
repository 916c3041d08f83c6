import type { Command } from './commands';
import { insureAndPlay, peekAndPlay } from './deal';
import type { Dealer } from './dealer';
import type { Action, StakeReason } from './events';
import { isLegal, legalActions } from './hands';
import { mostAmountOf } from './money';
import { playOn } from './play';
import { Refusal } from './refusal';
import { betOf, boxOf, handOf, openDecisionOf, stakeOn, type Bet, type Decision } from './round';
import { surrendersEarly } from './rules';
import { settleHand } from './settlement';

export function act(dealer: Dealer, { sessionId, decisionId, action, amount }: Command<'act'>): void {
  const { round, shoe } = dealer;
  const decision = openDecisionOf(round, decisionId);
  if (!decision) throw decisionClosed();
  const bet = betOf(round, decision.betId);
  // Checked before the action, whose legality tells of the cards.
  if (bet.sessionId !== sessionId) {
    throw new Refusal('forbidden', "This decision is another player's. Answer only those that list actions.");
  }
  if (!isLegal(action, decision, round, shoe)) {
    const actions = legalActions(decision, round, shoe);
    throw new Refusal('illegal_action', `You cannot ${action} now. Choose one of: ${actions.join(', ')}.`, {
      actions,
    });
  }
  const most = mostAmountOf(action, bet, dealer.rules);
  if (amount !== null) checkAmount(dealer, action, amount, most);
  answer(dealer, decision, action, amount ?? most, false);
}

export function decisionClosed(): Refusal {
  return new Refusal('decision_closed', 'This decision is not open. Read the round for those that are.');
}

function checkAmount({ rules }: Dealer, action: Action, amount: number, most: number | null): void {
  if (most === null) {
    const which = rules.doubleForLess ? 'insure and double take' : 'insure takes';
    throw Refusal.invalid('/amount', `Only ${which} an amount. Leave it out for ${action}.`);
  }
  if (Number.isInteger(amount) && amount >= 1 && amount <= most) return;
  const detail =
    action === 'insure' ? `Insure for 1 to ${most}, half the bet.` : `Double for 1 to ${most}, the bet.`;
  throw new Refusal('bet_out_of_limits', detail, { minBet: 1, maxBet: most, betStep: 1 });
}

/** Answers the open decisions for their players; at a private table, all that follow too. */
export function timeOut(dealer: Dealer): void {
  const { round } = dealer;
  if (round.decisions.length === 0) throw decisionClosed();
  do {
    for (const decision of [...round.decisions]) {
      answer(dealer, decision, decision.kind === 'play' ? 'stand' : 'decline', null, true);
    }
  } while (round.terms.seating === 'private' && round.decisions.length > 0);
}

function answer(
  dealer: Dealer,
  decision: Decision,
  action: Action,
  amount: number | null,
  timedOut: boolean,
): void {
  const { round } = dealer;
  const bet = betOf(round, decision.betId);
  dealer.takeAnswer({
    type: 'action_taken',
    decisionId: decision.id,
    betId: bet.id,
    action,
    amount,
    timedOut,
  });
  carryOut(dealer, decision, bet, action, amount);
  if (round.decisions.length > 0) return;
  if (decision.kind === 'insurance') peekAndPlay(dealer);
  else if (decision.kind === 'early_surrender') insureAndPlay(dealer);
  else playOn(dealer);
}

function carryOut(dealer: Dealer, decision: Decision, bet: Bet, action: Action, amount: number | null): void {
  const box = boxOf(dealer.round, decision.box);
  const hand = handOf(box, decision.hand);
  switch (action) {
    case 'hit':
      return dealer.dealTo(box, hand, true);
    case 'stand':
      return dealer.close(box, hand, 'stood');
    case 'double':
      dealer.turnOver(hand.cards);
      addStake(dealer, bet, 'double', hand.hand, amount ?? bet.amount);
      return askBetsBehind(dealer, decision, 'follow_double');
    case 'split': {
      const toHand = box.hands.length + 1;
      const shoePosition = hand.cards[1]?.position ?? 0;
      dealer.turnOver(hand.cards);
      dealer.note({ type: 'hand_split', box: box.box, fromHand: hand.hand, toHand, shoePosition });
      addStake(dealer, bet, 'split', toHand, bet.amount);
      return askBetsBehind(dealer, decision, 'follow_split');
    }
    case 'surrender':
      dealer.turnOver(hand.cards);
      dealer.close(box, hand, 'surrendered');
      if (surrendersEarly(dealer.rules) || !dealer.mayHaveNatural())
        settleHand(dealer, box, hand, 'surrender');
      return;
    case 'insure':
      return addStake(dealer, bet, 'insurance', null, amount ?? 0);
    case 'follow':
      // The hand that a split made is always the box's newest.
      return decision.kind === 'follow_split'
        ? addStake(dealer, bet, 'split', box.hands.length, bet.amount)
        : addStake(dealer, bet, 'double', hand.hand, bet.amount);
    case 'decline':
      return;
  }
}

function addStake(dealer: Dealer, bet: Bet, reason: StakeReason, hand: number | null, amount: number): void {
  const { id: betId, sessionId, box, behind } = bet;
  dealer.note({ type: 'stake_added', betId, sessionId, box, behind, amount, reason, hand });
}

function askBetsBehind(
  dealer: Dealer,
  { box, hand }: Decision,
  kind: 'follow_double' | 'follow_split',
): void {
  for (const bet of dealer.round.bets) {
    if (bet.behind && bet.box === box && stakeOn(bet, hand)) dealer.ask(bet, kind, hand);
  }
}
