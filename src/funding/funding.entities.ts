import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { NewStake } from '../core/engine/money';
import { ID, TIME } from '../platform/database/columns';
import type { StoredSecrets } from '../platform/outbound/signing-secrets';
import type { Total } from '../platform/totals';

export const TRANSACTION_TYPES = ['debit', 'credit', 'rollback'] as const;
export const TRANSACTION_STATUSES = [
  'pending',
  'confirmed',
  'refused',
  'rolled_back',
  'held',
  'closed',
] as const;
export type TransactionType = (typeof TRANSACTION_TYPES)[number];
export type TransactionStatus = (typeof TRANSACTION_STATUSES)[number];

/** Where an operator's own wallet is called. */
@Entity('operator_wallets')
export class OperatorWallet {
  @PrimaryColumn(ID) @ForeignKey('operators', { name: 'operator_wallets_operator' }) operatorId!: string;
  @Column('text') url!: string;
  @Column('integer') timeoutMs!: number;
  @Column('json') secrets!: StoredSecrets;
}

/** The wallet's last word on a balance. */
@Entity('operator_balances')
export class OperatorBalance {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryColumn(ID) currency!: string;
  @Column('bigint') balance!: Total;
  @Column(TIME) heardAt!: Date;
  /** When a balance call last found it changed, as after a deposit. */
  @Column(TIME) changedAt!: Date;
}

/** A debit is `confirmed` by the commit that puts its stake into the log, and by nothing else. */
@Entity('wallet_transactions')
@Index('wallet_transactions_by_time', ['operatorId', 'createdAt', 'id'], { where: 'created_at IS NOT NULL' })
@Index('wallet_transactions_by_player', ['operatorId', 'playerId', 'createdAt'], {
  where: 'player_id IS NOT NULL',
})
@Index('wallet_transactions_by_round', ['operatorId', 'roundId'], { where: 'round_id IS NOT NULL' })
@Index('wallet_transactions_pending', ['operatorId', 'playerId'], { where: "status = 'pending'" })
@Index('wallet_transactions_held', ['operatorId'], { where: "status = 'held'" })
export class WalletTransaction {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) id!: string;
  @Column('text') type!: TransactionType;
  @Column('text') status!: TransactionStatus;
  @Column(ID) playerId!: string;
  @Column(ID) sessionId!: string;
  @Column(ID) tableId!: string;
  @Column(ID) roundId!: string;
  @Column(ID) currency!: string;
  @Column('bigint') amount!: number;
  /**
   * The part of the amount that only undoes a stake which the wallet has confirmed: in a credit, what the ledger
   * would call refunds; in a rollback, all or nothing.
   */
  @Column('bigint') refunded!: number;
  /** What the wallet answered. */
  @Column('bigint', { nullable: true }) balance!: number | null;
  @Column('text', { nullable: true }) reason!: NewStake['reason'] | null;
  @Column({ ...ID, nullable: true }) debitId!: string | null;
  @Column('boolean') roundClosed!: boolean;
  /** The session's token as it was, since every try must have the same body. It goes once the call is done. */
  @Column('text', { nullable: true }) sealedWalletToken!: string | null;
  @Column('integer') attempts!: number;
  @Column('text', { nullable: true }) lastError!: string | null;
  /** When it is next sent. */
  @Column({ ...TIME, nullable: true }) dueAt!: Date | null;
  /** Until then an instance is sending it, or has died doing so. */
  @Column({ ...TIME, nullable: true }) leasedUntil!: Date | null;
  @Column({ ...ID, nullable: true }) closedKeyId!: string | null;
  @Column('text', { nullable: true }) closedReason!: string | null;
  @Column(TIME) createdAt!: Date;
}
