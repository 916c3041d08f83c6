import type { RoundEvent } from '../core/engine/events';
import { movementsOf } from '../core/engine/money';
import type { Round } from '../core/engine/round';

/** A ledger entry of a round. `sessionId` is null unless the wallet is that of the bet's player, in the table's currency. */
export interface RoundEntry {
  id: number;
  betId: string | null;
  sessionId: string | null;
  type: string;
  amount: number;
}

export interface LedgerFault {
  entryId: string | null;
  detail: string;
}

/** An SQL expression for the entries of the round `r` at the table `t`, as a JSON list of `RoundEntry`. */
export const ENTRIES_OF_ROUND = `(
  SELECT coalesce(json_agg(json_build_object(
    'id', e.id, 'betId', e.bet_id, 'type', e.type, 'amount', e.amount, 'sessionId', (
      SELECT b.session_id FROM bets b
      WHERE b.round_id = e.round_id AND b.id = e.bet_id AND e.currency = t.currency COLLATE "C"
        AND e.player_id = (SELECT player_id FROM sessions WHERE id = b.session_id)
    )
  ) ORDER BY e.id), '[]') FROM ledger_entries e WHERE e.round_id = r.id
)`;

/** The first way in which the ledger is not what a round's events call for. It names no player. */
export function ledgerFault(
  events: readonly RoundEvent[],
  round: Round,
  entries: readonly RoundEntry[],
): LedgerFault | null {
  const due = movementsOf(events, round);
  for (const { id, type, amount, betId, sessionId } of entries) {
    const match = due.findIndex(
      (movement) => movement.betId === betId && movement.type === type && movement.amount === amount,
    );
    const entryId = `ent_${id}`;
    const entry = `Ledger entry ${entryId}, a ${type} of ${amount} for bet ${betId},`;
    if (match < 0) return { entryId, detail: `${entry} is not called for by the round's events.` };
    if (due.splice(match, 1)[0]?.sessionId !== sessionId)
      return { entryId, detail: `${entry} is in the wrong wallet.` };
  }
  const [missing] = due;
  if (!missing) return null;
  return {
    entryId: null,
    detail: `The ledger lacks the ${missing.type} of ${missing.amount} for bet ${missing.betId}.`,
  };
}
