import type { NewStake } from '../../core/engine/money';
import type { TransactionStatus, TransactionType } from '../../funding/funding.entities';
import type { Move, OwedCall } from '../play/move';

// The database's types of the same names, which `apply_wallet_calls` takes. `n` names the move.

interface NewCallRow {
  n: number;
  operator_id: string;
  id: string;
  type: TransactionType;
  at: string;
  player_id: string;
  session_id: string;
  table_id: string;
  round_id: string;
  currency: string;
  amount: number;
  refunded: number;
  reason: NewStake['reason'] | undefined;
  debit_id: string | undefined;
  round_closed: boolean;
}

interface EndedDebitRow {
  n: number;
  operator_id: string;
  id: string;
  at: string;
  status: TransactionStatus;
  balance: number | undefined;
  error: string | undefined;
}

type NewCall = Omit<OwedCall, 'type'> & { type: TransactionType; reason?: NewStake['reason'] };

/** The calls to operators' wallets that the moves in one commit begin and end. */
export class CallRows {
  readonly begun: NewCallRow[] = [];
  readonly ended: EndedDebitRow[] = [];

  add({ game: { table }, at, asks, owed, endedDebits }: Move, n: number): void {
    const operator_id = table.operatorId;
    const calls: NewCall[] = asks ? [{ ...asks, type: 'debit', refunded: 0 }] : owed;
    for (const { id, type, amount, refunded, reason, ...call } of calls) {
      this.begun.push({
        n,
        operator_id,
        id,
        type,
        at,
        player_id: call.playerId,
        session_id: call.sessionId,
        table_id: table.id,
        round_id: call.roundId,
        currency: table.currency,
        amount,
        refunded,
        reason,
        debit_id: call.debitId,
        round_closed: call.roundClosed ?? false,
      });
    }
    for (const { debit, status, balance, error } of endedDebits)
      this.ended.push({ n, operator_id, id: debit.id, at, status, balance, error });
  }
}
