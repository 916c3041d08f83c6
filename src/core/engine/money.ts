import type { Command } from './commands';
import { ADDED_STAKE_REASONS, type Action, type Fact } from './events';
import { betOf, openDecisionOf, type Bet, type Round } from './round';
import type { Rules } from './rules';
import { listStakes } from './side-bets/registry';

/** Money that moves between a player and the house. `amount` is signed, from the player's side. */
export interface Movement {
  type: 'stake' | 'refund' | 'payout';
  sessionId: string;
  betId: string;
  amount: number;
}

export const STAKE_REASONS = ['bet', ...ADDED_STAKE_REASONS] as const;

/** All that one request puts at stake. */
export interface NewStake {
  reason: (typeof STAKE_REASONS)[number];
  amount: number;
}

/** The greatest `amount` that an action takes, which is also its default. Null if it takes none. */
export function mostAmountOf(action: Action, bet: Bet, rules: Rules): number | null {
  if (action === 'insure') return bet.amount / 2;
  return rules.doubleForLess && action === 'double' ? bet.amount : null;
}

/** What an answer to a decision stakes, if it is legal. This follows from what the whole table sees. */
export function stakeOfAnswer(
  round: Round,
  answer: Pick<Command<'act'>, 'sessionId' | 'decisionId' | 'action' | 'amount'>,
): NewStake | null {
  const { action } = answer;
  const decision = openDecisionOf(round, answer.decisionId);
  const bet = decision && betOf(round, decision.betId);
  if (!decision || bet?.sessionId !== answer.sessionId) return null;
  const most = mostAmountOf(action, bet, round.terms.rules);
  const amount = most === null ? bet.amount : (answer.amount ?? most);
  switch (decision.kind) {
    case 'play':
      return action === 'double' || action === 'split' ? { reason: action, amount } : null;
    case 'insurance':
      return action === 'insure' ? { reason: 'insurance', amount } : null;
    case 'follow_double':
      return action === 'follow' ? { reason: 'double', amount } : null;
    case 'follow_split':
      return action === 'follow' ? { reason: 'split', amount } : null;
    case 'early_surrender':
      return null;
  }
}

/** The ledger entries that these facts of a round make, in order. Nothing is netted, and zero makes none. */
export function movementsOf(facts: readonly Fact[], round: Round): Movement[] {
  const movements: Movement[] = [];
  for (const fact of facts) {
    switch (fact.type) {
      case 'bet_placed':
      case 'stake_added':
      case 'bet_withdrawn': {
        const { sessionId, betId } = fact;
        const type = fact.type === 'bet_withdrawn' ? 'refund' : 'stake';
        for (const { amount } of 'sideBets' in fact ? [fact, ...listStakes(fact.sideBets)] : [fact])
          movements.push({ type, sessionId, betId, amount: type === 'stake' ? -amount : amount });
        break;
      }
      case 'hand_settled':
      case 'side_bet_settled':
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
