import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../database/columns';

@Entity('idempotency_records')
@Index('idempotency_records_by_age', ['createdAt'])
export class IdempotencyRecord {
  @PrimaryColumn('uuid') keyHash!: string;
  @Column('uuid') requestHash!: string;
  @Column(TIME) createdAt!: Date;
  /** For a player's move: the balance that its answer showed. */
  @Column('bigint', { nullable: true }) balance!: number | null;
  @Column(ID) operatorId!: string;
  /** A sealed answer; for a player's move, only where the round stood, so that no card is stored. */
  @Column('text', { nullable: true }) answer!: string | null;
}
