import type { WalletTransaction } from './funding.entities';

// What an audit reads of the calls to an operator's wallet.

/** `playerId` is null unless the call names the round's table and currency. */
export type RoundCall = Pick<WalletTransaction, 'id' | 'type' | 'amount' | 'roundClosed'> & {
  playerId: string | null;
};

export interface RoundCalls {
  /** The debits that stand, and all credits. */
  calls: RoundCall[];
  playerOfSession: Partial<Record<string, string>>;
}

/** An SQL expression for the `RoundCalls` of the round `r` at the table `t`. It is null if Pitboss funds that. */
export const CALLS_OF_ROUND = `CASE t.funding WHEN 'operator' THEN json_build_object(
  'calls', (
    SELECT coalesce(json_agg(json_build_object(
      'id', c.id, 'type', c.type, 'amount', c.amount, 'roundClosed', c.round_closed,
      'playerId', CASE WHEN c.table_id = t.id AND c.currency = t.currency COLLATE "C" THEN c.player_id END
    ) ORDER BY c.created_at, c.id), '[]')
    FROM wallet_transactions c WHERE c.operator_id = r.operator_id AND c.round_id = r.id
      AND (c.type = 'credit' OR c.type = 'debit' AND c.status = 'confirmed')),
  'playerOfSession', (SELECT coalesce(json_object_agg(session_id, player_id), '{}') FROM bets WHERE round_id = r.id)
) END`;

/** A statement for what each of those calls has staked or returned. It ends in its conditions. */
export const CALL_SUMS_OF_ROUND = `
  SELECT player_id, CASE type WHEN 'debit' THEN amount ELSE 0 END AS staked, CASE type WHEN 'credit' THEN amount ELSE 0 END AS returned
  FROM wallet_transactions
  WHERE operator_id = r.operator_id AND round_id = r.id AND (type = 'credit' OR type = 'debit' AND status = 'confirmed')`;

export interface AuditedCall extends Pick<
  WalletTransaction,
  'id' | 'type' | 'status' | 'playerId' | 'roundId' | 'currency' | 'amount' | 'attempts' | 'lastError'
> {
  at: Date;
  /** Whether a debit that stands, or a credit, has its round; a debit that was rolled back its rollback; a rollback its debit. */
  explained: boolean;
}

const SAME_MONEY =
  'o.operator_id = c.operator_id AND o.round_id = c.round_id AND o.player_id = c.player_id AND o.currency = c.currency AND o.amount = c.amount';

/** Takes the operator, the time and id to go on after, the time to stop before, and the limit. */
export const CALLS_BY_TIME = `
  SELECT id, created_at AS at, type, status, player_id AS "playerId", round_id AS "roundId", currency, amount, attempts,
    last_error AS "lastError", CASE
      WHEN type = 'rollback' THEN (
        SELECT count(*) = 1 FROM wallet_transactions o WHERE ${SAME_MONEY} AND o.id = c.debit_id AND o.status = 'rolled_back')
      WHEN status = 'rolled_back' THEN (SELECT count(*) = 1 FROM wallet_transactions o WHERE ${SAME_MONEY} AND o.debit_id = c.id)
      WHEN type = 'credit' OR status = 'confirmed' THEN (
        SELECT funding FROM tables WHERE id = (SELECT table_id FROM rounds WHERE id = c.round_id)) IS NOT DISTINCT FROM 'operator'
      ELSE true
    END AS explained
  FROM (
    SELECT * FROM wallet_transactions WHERE operator_id = $1 AND (created_at, id) > ($2, $3) AND created_at < $4
    ORDER BY created_at, id LIMIT $5
  ) c ORDER BY created_at, id`;
