import { Column, Entity, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { RecordType } from '../core/fairness/records';
import { ID, TIME } from '../platform/database/columns';

@Entity('records')
@Index('records_by_subject', ['subjectId'])
@Index('records_outside_play', { synchronize: false })
export class StoredRecord {
  @PrimaryGeneratedColumn({ type: 'bigint' }) id!: number;
  @Column(ID) operatorId!: string;
  @Column('text') type!: RecordType;
  /** The round, shoe, session, transfer, adjustment, table, key or player that the record is about. */
  @Column(ID) subjectId!: string;
  @Column('bytea') hash!: Buffer;
  @Column('bytea') signature!: Buffer;
  /** The signed text. A round's has an empty `events`, since those are stored once, as its moves. */
  @Column('text') body!: string;
}

/** Records that wait for the Merkle log. A trigger on `records` writes these rows. */
@Entity('unlogged_records')
export class UnloggedRecords {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryGeneratedColumn({ type: 'bigint' }) id!: number;
  @Column(TIME) queuedAt!: Date;
  @Column('bigint', { array: true }) recordIds!: string[];
}

@Entity('log_entries')
@Index('log_entries_by_record', ['recordId'], { unique: true })
export class LogEntry {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn('bigint') logIndex!: number;
  @Column('bigint') recordId!: number;
  @Column('bytea') subtreeHashes!: Buffer;
}
