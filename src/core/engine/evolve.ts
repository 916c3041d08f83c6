import { withFields } from '../with-fields';
import {
  addCard,
  addStake,
  closeDecision,
  finish,
  openDecision,
  placeBet,
  reveal,
  settleSideBet,
  settleStake,
  splitHand,
  startDeal,
} from './changes';
import type { Fact, RoundEvent, RoundTerms } from './events';
import { betOf, boxOf, copyRound, handOf, stakeOn, type Round } from './round';
import { withDefaults } from './rules';

/** The round after one more event. Pure: `round` is left as it was. */
export function evolve(round: Round | null, event: RoundEvent): Round {
  return evolveInPlace(round && copyRound(round), event);
}

/** The round after all of these events, taken on trust. Stored events go through `loadRound`. */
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
  const { type, roundId, seq, at, engineVersion, rules, ...terms } = event;
  return newRound(roundId, engineVersion, withFields(terms, { rules: withDefaults(rules) }), at);
}

/** A round as it stands after `round_opened`. */
export function newRound(id: string, engineVersion: number, terms: RoundTerms, at: string): Round {
  return {
    id,
    engineVersion,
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

/** Changes the round by one fact, in place. */
export function apply(round: Round, fact: Fact, at: string): void {
  round.lastSeq++;
  switch (fact.type) {
    case 'card_dealt': {
      const cards = fact.box === null ? round.dealer : handOf(boxOf(round, fact.box), fact.hand ?? 1).cards;
      return addCard(round, cards, fact.shoePosition, fact.card);
    }
    case 'card_revealed':
      return reveal(round, fact.shoePosition, fact.card);
    case 'decision_opened':
      return openDecision(round, fact);
    case 'action_taken':
      return closeDecision(round, fact.decisionId);
    case 'hand_closed':
      handOf(boxOf(round, fact.box), fact.hand).status = fact.status;
      return;
    case 'hand_settled': {
      const bet = betOf(round, fact.betId);
      const stake = stakeOn(bet, fact.hand);
      if (!stake) throw new Error(`Bet ${bet.id} has no stake on hand ${fact.hand}.`);
      return settleStake(bet, stake, fact);
    }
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
    case 'side_bet_settled':
      return settleSideBet(round, fact);
    case 'bet_withdrawn':
      round.bets = round.bets.filter((bet) => bet.id !== fact.betId);
      return;
    case 'round_voided':
      return finish(round, 'void', at);
    case 'round_opened':
      throw new Error('A round opens once.');
  }
}
