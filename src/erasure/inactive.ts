import { GUEST_PREFIX } from '../lobby/guest-quota';
import type { Connection } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import type { Player } from '../players/player.entity';
import { playMoneyOf } from '../tables/play-money';
import { currenciesHeld } from '../wallets/wallet-sql';

// One statement: a session's last payout is then seen either as the open session, or as money.
const ACTIVITY = `
  SELECT (SELECT id FROM sessions WHERE operator_id = $1 AND player_id = $2 AND ended_at IS NULL) AS "sessionId",
    (SELECT string_agg(code, ', ' ORDER BY code) FROM unnest(${currenciesHeld('$1', '$2')}) AS code
     WHERE code <> ALL ($3::text[])) AS currencies,
    (SELECT min(id) FROM wallet_transactions
     WHERE operator_id = $1 AND player_id = $2 AND status IN ('pending', 'held')) AS "transactionId",
    (SELECT round_id FROM wallet_transactions WHERE operator_id = $1 AND player_id = $2
     GROUP BY round_id HAVING bool_or(type = 'debit' AND status = 'confirmed') AND NOT bool_or(round_closed) LIMIT 1) AS "roundId"`;

type Activity = Record<'sessionId' | 'currencies' | 'transactionId' | 'roundId', string | null>;

/** Refuses a player who is still playing, or is owed money. The caller's lock on them keeps out new sessions and deposits. */
export async function checkInactive(tx: Connection, { operatorId, id, externalId }: Player): Promise<void> {
  // Pitboss gave a guest their play money, and owes them none of it. Anybody else's is the operator's to judge.
  const given = externalId.startsWith(GUEST_PREFIX) ? [...(await playMoneyOf(tx, operatorId))] : [];
  const [activity] = (await tx.query<Activity>(ACTIVITY, [operatorId, id, given])) as [Activity];
  const { sessionId, currencies, transactionId, roundId } = activity;
  const steps = [
    sessionId && `End the session ${sessionId}.`,
    currencies && `Withdraw the balance in ${currencies}.`,
    transactionId && `Wait for the wallet call ${transactionId}, or close it.`,
    // Who took a bet back and left is still due a closing credit, and that names them.
    roundId && `Wait for the round ${roundId} to end.`,
  ].filter(Boolean);
  if (steps.length > 0)
    throw new Problem('player_active', `This player cannot be erased yet. ${steps.join(' ')}`);
}
