import type { Fact } from './events';
import { betOf, type Round } from './round';

/** Money that moves between a player and the house. `amount` is signed, from the player's side. */
export interface Movement {
  type: 'stake' | 'refund' | 'payout';
  sessionId: string;
  betId: string;
  amount: number;
}

/** The ledger entries that these facts of a round make, in order. Nothing is netted, and zero makes none. */
export function movementsOf(facts: readonly Fact[], round: Round): Movement[] {
  const movements: Movement[] = [];
  for (const fact of facts) {
    switch (fact.type) {
      case 'bet_placed':
      case 'stake_added':
        movements.push({ type: 'stake', sessionId: fact.sessionId, betId: fact.betId, amount: -fact.amount });
        break;
      case 'bet_withdrawn':
        movements.push({ type: 'refund', sessionId: fact.sessionId, betId: fact.betId, amount: fact.amount });
        break;
      case 'hand_settled':
      case 'insurance_settled': {
        if (fact.returned === 0) break;
        // A losing hand returns something only under original_bets: the double, given back.
        const type = ['void', 'refunded', 'lose'].includes(fact.outcome) ? 'refund' : 'payout';
        const { sessionId } = betOf(round, fact.betId);
        movements.push({ type, sessionId, betId: fact.betId, amount: fact.returned });
        break;
      }
    }
  }
  return movements;
}
