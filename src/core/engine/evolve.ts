import type { Card } from './cards';
import type { Fact, RoundEvent, RoundTerms } from './events';
import { betOf, boxOf, copyRound, handOf, stakeOn, type DealtCard, type Hand, type Round } from './round';

/** The round after one more event. Pure: `round` is left as it was. */
export function evolve(round: Round | null, event: RoundEvent): Round {
  return evolveInPlace(round && copyRound(round), event);
}

/** The round after all of these events. */
export function foldEvents(events: readonly RoundEvent[]): Round {
  const round = events.reduce<Round | null>(evolveInPlace, null);
  if (!round) throw new Error('A round has at least one event.');
  return round;
}

function evolveInPlace(round: Round | null, event: RoundEvent): Round {
  if (round) {
    apply(round, event, event.at);
    return round;
  }
  if (event.type !== 'round_opened') throw new Error('A round starts with round_opened.');
  const { rules, minBet, maxBet, betStep, seating, decisionSeconds, bettingDeadline } = event;
  return newRound(
    event.roundId,
    { rules, minBet, maxBet, betStep, seating, decisionSeconds, bettingDeadline },
    event.at,
  );
}

/** A round as it stands after `round_opened`. */
export function newRound(id: string, terms: RoundTerms, at: string): Round {
  return {
    id,
    terms,
    status: 'betting',
    createdAt: at,
    finishedAt: null,
    lastSeq: 1,
    lastRequest: 0,
    shoeId: null,
    firstCard: 0,
    nextPosition: 0,
    peeked: false,
    dealer: [],
    boxes: [],
    bets: [],
    decisions: [],
  };
}

/** The one place where a round changes. It knows no rules: those made the facts. */
export function apply(round: Round, fact: Fact, at: string): void {
  round.lastSeq++;
  switch (fact.type) {
    case 'card_dealt': {
      const cards = fact.box === null ? round.dealer : handOf(boxOf(round, fact.box), fact.hand ?? 1).cards;
      cards.push({ position: fact.shoePosition, card: fact.card });
      round.nextPosition = fact.shoePosition + 1;
      return;
    }
    case 'card_revealed':
      return reveal(round, fact.shoePosition, fact.card);
    case 'decision_opened': {
      const { decisionId: id, kind, betId, box, hand, deadline } = fact;
      round.decisions.push({ id, kind, betId, box, hand, deadline });
      return;
    }
    case 'action_taken':
      round.decisions = round.decisions.filter((decision) => decision.id !== fact.decisionId);
      return;
    case 'hand_closed':
      handOf(boxOf(round, fact.box), fact.hand).status = fact.status;
      return;
    case 'hand_settled':
      return settleStake(round, fact);
    case 'bet_placed':
      return placeBet(round, fact);
    case 'deal_started':
      return startDeal(round, fact);
    case 'card_burned':
      round.firstCard = round.nextPosition = fact.shoePosition + 1;
      return;
    case 'round_settled':
      return finish(round, 'settled', at);
    case 'dealer_peeked':
      round.peeked = true;
      return;
    case 'stake_added':
      return addStake(round, fact);
    case 'hand_split':
      return splitHand(round, fact);
    case 'insurance_settled': {
      const bet = betOf(round, fact.betId);
      bet.insurance = { amount: bet.insurance?.amount ?? 0, returned: fact.returned, open: false };
      bet.returned += fact.returned;
      return;
    }
    case 'bet_withdrawn':
      round.bets = round.bets.filter((bet) => bet.id !== fact.betId);
      return;
    case 'round_voided':
      return finish(round, 'void', at);
    case 'round_opened':
      throw new Error('A round opens once.');
  }
}

function placeBet(round: Round, fact: Fact<'bet_placed'>): void {
  const { betId: id, sessionId, box, behind, amount, request, clientSeed, cut } = fact;
  const stakes = [{ hand: 1, stake: amount, outcome: null, returned: 0 }];
  round.lastRequest = request;
  round.bets.push({
    id,
    sessionId,
    box,
    behind,
    amount,
    request,
    clientSeed,
    cut,
    staked: amount,
    returned: 0,
    insurance: null,
    stakes,
  });
}

function newHand(hand: number, cards: DealtCard[], split: boolean): Hand {
  return { hand, cards, status: 'playing', split, doubled: false };
}

function startDeal(round: Round, fact: Fact<'deal_started'>): void {
  round.status = 'playing';
  round.shoeId = fact.shoeId;
  round.firstCard = round.nextPosition = fact.firstPosition;
  for (const bet of round.bets) {
    if (!bet.behind) round.boxes.push({ box: bet.box, hands: [newHand(1, [], false)] });
  }
  if (round.boxes.length > 1) round.boxes.sort((a, b) => a.box - b.box);
}

function reveal(round: Round, position: number, card: Card): void {
  for (const dealt of round.dealer) if (dealt.position === position) dealt.card = card;
  for (const box of round.boxes) {
    for (const hand of box.hands) {
      for (const dealt of hand.cards) if (dealt.position === position) dealt.card = card;
    }
  }
}

function splitHand(round: Round, fact: Fact<'hand_split'>): void {
  const box = boxOf(round, fact.box);
  const from = handOf(box, fact.fromHand);
  from.split = true;
  box.hands.splice(box.hands.indexOf(from) + 1, 0, newHand(fact.toHand, from.cards.splice(1), true));
}

function addStake(round: Round, { betId, reason, hand, amount }: Fact<'stake_added'>): void {
  const bet = betOf(round, betId);
  bet.staked += amount;
  if (hand === null) {
    bet.insurance = { amount, returned: 0, open: true };
    return;
  }
  const stake = stakeOn(bet, hand);
  if (stake) stake.stake += amount;
  else bet.stakes.push({ hand, stake: amount, outcome: null, returned: 0 });
  if (reason === 'double') handOf(boxOf(round, bet.box), hand).doubled = true;
}

function settleStake(round: Round, fact: Fact<'hand_settled'>): void {
  const bet = betOf(round, fact.betId);
  const stake = stakeOn(bet, fact.hand);
  if (!stake) throw new Error(`Bet ${bet.id} has no stake on hand ${fact.hand}.`);
  stake.outcome = fact.outcome;
  stake.returned = fact.returned;
  bet.returned += fact.returned;
}

function finish(round: Round, status: 'settled' | 'void', at: string): void {
  round.status = status;
  round.finishedAt = at;
  if (round.decisions.length > 0) round.decisions = [];
  for (const box of round.boxes) {
    for (const hand of box.hands) if (hand.status === 'playing') hand.status = 'stood';
  }
}
