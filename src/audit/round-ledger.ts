import type { RoundEvent } from '../core/engine/events';
import { movementsOf } from '../core/engine/money';
import type { Round } from '../core/engine/round';
import type { RoundEntry } from '../wallets/ledger-reader';
import type { MoneyFault } from './money-fault';

/** The first way in which the ledger is not what a round's events call for. It names no player. */
export function ledgerFault(
  events: readonly RoundEvent[],
  round: Round,
  entries: readonly RoundEntry[],
): MoneyFault | null {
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
    detail: `The ledger lacks the ${missing.type} of ${missing.amount} for bet ${missing.betId}.`,
  };
}
