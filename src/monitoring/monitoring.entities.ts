import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';

@Entity('large_win_watches')
export class LargeWinWatch {
  @PrimaryColumn(ID) operatorId!: string;
  /** By currency, the least win that is large. */
  @Column('json') thresholds!: Record<string, number>;
  /** How far the operator's log has been searched. */
  @Column('bigint') nextIndex!: number;
}

@Entity('heartbeat')
@Check('heartbeat_one_row', 'single')
export class Heartbeat {
  @PrimaryColumn('boolean') single!: boolean;
  @Column({ ...TIME, nullable: true }) at!: Date | null;
}
