import type { Card } from './cards';
import type { Fact } from './events';
import {
  betOf,
  boxOf,
  handOf,
  stakeOn,
  type Bet,
  type DealtCard,
  type Hand,
  type Round,
  type SideBet,
  type Stake,
} from './round';
import { listStakes, stakeWithSideBets } from './side-bets/registry';

// What each fact does to a round. These know no rules: those made the facts.

export function addCard(round: Round, cards: DealtCard[], position: number, card: Card | null): void {
  cards.push({ position, card });
  round.nextPosition = position + 1;
}

export function openDecision(round: Round, fact: Fact<'decision_opened'>): void {
  const { decisionId: id, kind, betId, box, hand, deadline } = fact;
  round.decisions = plus(round.decisions, { id, kind, betId, box, hand, deadline });
}

export function closeDecision(round: Round, decisionId: string): void {
  const { decisions } = round;
  round.decisions =
    decisions.length === 1 && decisions[0]?.id === decisionId
      ? []
      : decisions.filter(({ id }) => id !== decisionId);
}

/** Most bets share this one list, and so cost nothing for side bets. */
const NO_SIDE_BETS: readonly SideBet[] = [];

export function placeBet(round: Round, fact: Fact<'bet_placed'>): void {
  const { betId: id, sessionId, box, behind, amount, request, clientSeed, cut, sideBets } = fact;
  const stakes = [{ hand: 1, stake: amount, outcome: null, returned: 0 }];
  round.lastRequest = request;
  round.bets = plus(round.bets, {
    id,
    sessionId,
    box,
    behind,
    amount,
    request,
    clientSeed,
    cut,
    staked: sideBets ? stakeWithSideBets(fact) : amount,
    returned: 0,
    insurance: null,
    sideBets: sideBets ? listStakes(sideBets).map(openSideBet) : NO_SIDE_BETS,
    stakes,
  });
}

function openSideBet({ kind, amount }: Pick<SideBet, 'kind' | 'amount'>): SideBet {
  return { kind, amount, line: null, returned: 0, open: true };
}

export function settleSideBet(round: Round, { betId, kind, line, returned }: Fact<'side_bet_settled'>): void {
  const bet = betOf(round, betId);
  bet.sideBets = bet.sideBets.map((side) =>
    side.kind === kind ? { ...side, line, returned, open: false } : side,
  );
  bet.returned += returned;
}

function newHand(hand: number, cards: DealtCard[], split: boolean): Hand {
  return { hand, cards, status: 'playing', split, doubled: false };
}

export function startDeal(round: Round, fact: Fact<'deal_started'>): void {
  round.status = 'playing';
  round.shoeId = fact.shoeId;
  round.firstCard = round.nextPosition = fact.firstPosition;
  for (let i = 0; i < round.bets.length; i++) {
    const bet = round.bets[i]!;
    if (!bet.behind) round.boxes = plus(round.boxes, { box: bet.box, hands: [newHand(1, [], false)] });
  }
  if (round.boxes.length > 1) round.boxes.sort((a, b) => a.box - b.box);
}

export function reveal(round: Round, position: number, card: Card): void {
  for (const dealt of round.dealer) if (dealt.position === position) dealt.card = card;
  for (const box of round.boxes) {
    for (const hand of box.hands) {
      for (const dealt of hand.cards) if (dealt.position === position) dealt.card = card;
    }
  }
}

export function splitHand(round: Round, fact: Fact<'hand_split'>): void {
  const box = boxOf(round, fact.box);
  const from = handOf(box, fact.fromHand);
  from.split = true;
  box.hands.splice(box.hands.indexOf(from) + 1, 0, newHand(fact.toHand, from.cards.splice(1), true));
}

export function addStake(round: Round, { betId, reason, hand, amount }: Fact<'stake_added'>): void {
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

export function settleStake(bet: Bet, stake: Stake, fact: Fact<'hand_settled'>): void {
  stake.outcome = fact.outcome;
  stake.returned = fact.returned;
  bet.returned += fact.returned;
}

export function finish(round: Round, status: 'settled' | 'void', at: string): void {
  round.status = status;
  round.finishedAt = at;
  if (round.decisions.length > 0) round.decisions = [];
  for (let b = 0; b < round.boxes.length; b++) {
    const { hands } = round.boxes[b]!;
    for (let h = 0; h < hands.length; h++) if (hands[h]!.status === 'playing') hands[h]!.status = 'stood';
  }
}

/** Most of a round's lists hold one item, and a first `push` would reserve room for seventeen. */
function plus<Item>(items: Item[], item: Item): Item[] {
  return items.length === 0 ? [item] : [...items, item];
}
