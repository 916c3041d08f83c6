import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { transferKind } from '../core/fairness/records';
import { ID, TIME } from '../platform/database/columns';
import type { Total } from '../platform/totals';

export const TRANSFER_TYPES = transferKind.values;
export const ENTRY_TYPES = [...TRANSFER_TYPES, 'stake', 'refund', 'payout', 'adjustment'] as const;
export type TransferType = (typeof TRANSFER_TYPES)[number];
export type EntryType = (typeof ENTRY_TYPES)[number];

@Entity('wallets')
@Check('wallets_never_negative', 'balance >= 0')
export class Wallet {
  @PrimaryColumn(ID) @ForeignKey('players', { name: 'wallets_player' }) playerId!: string;
  @PrimaryColumn(ID) currency!: string;
  @Column(ID) operatorId!: string;
  @Column('integer') currencyDecimals!: number;
  @Column('bigint') balance!: Total;
  /** Lets the record of a transfer or an adjustment say where among the wallet's entries it falls. */
  @Column('bigint') entryCount!: number;
}

@Entity('transfers')
@Index('transfers_by_reference', ['operatorId', 'reference'], { unique: true })
@Index('transfers_by_trimmed_reference', { synchronize: false })
@Index('transfers_by_operator', ['operatorId', 'createdAt', 'id'])
@Index('transfers_by_key', { synchronize: false })
@Index('transfers_by_player', ['playerId', 'createdAt', 'id'])
export class Transfer {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) operatorId!: string;
  @Column(ID) @ForeignKey('players', { name: 'transfers_player' }) playerId!: string;
  @Column(ID) keyId!: string;
  @Column('text') type!: TransferType;
  @Column(ID) currency!: string;
  @Column('bigint') amount!: number;
  @Column(ID) reference!: string;
  @Column('bigint') balance!: number;
  @Column(TIME) createdAt!: Date;
}

@Entity('adjustments')
@Index('adjustments_by_reference', ['operatorId', 'reference'], { unique: true })
@Index('adjustments_by_trimmed_reference', { synchronize: false })
@Index('adjustments_by_time', ['operatorId', 'createdAt', 'id'])
@Index('adjustments_by_player', ['operatorId', 'playerId', 'createdAt', 'id'])
export class Adjustment {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) id!: string;
  @Column(ID) playerId!: string;
  @Column(ID) keyId!: string;
  @Column(ID) currency!: string;
  /** Signed, from the player's side. */
  @Column('bigint') amount!: number;
  @Column(ID) reference!: string;
  @Column('text') reason!: string;
  /** Its ledger entry names no round, so that a round's entries stay those of its events. */
  @Column({ ...ID, nullable: true }) roundId!: string | null;
  @Column('bigint') balance!: number;
  @Column(TIME) createdAt!: Date;
}

/** `amount` is the player's side. The view `ledger_postings` shows the other. */
@Entity('ledger_entries')
@Check('ledger_entries_never_negative', 'balance_after >= 0')
@Index('ledger_entries_by_time', ['operatorId', 'at', 'id'])
@Index('ledger_entries_by_round', ['roundId'])
export class LedgerEntry {
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryGeneratedColumn({ type: 'bigint' }) id!: number;
  @Column(TIME) at!: Date;
  @Column('bigint') amount!: number;
  @Column('bigint') balanceAfter!: Total;
  @Column(ID) operatorId!: string;
  @Column(ID) currency!: string;
  @Column('text') type!: EntryType;
  @Column({ ...ID, nullable: true }) roundId!: string | null;
  @Column({ ...ID, nullable: true }) betId!: string | null;
  @Column({ ...ID, nullable: true }) transferId!: string | null;
  @Column({ ...ID, nullable: true }) adjustmentId!: string | null;
}
