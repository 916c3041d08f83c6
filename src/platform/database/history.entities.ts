import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { ID } from './columns';

/** What all instances must agree on. Its times are milliseconds since 1970. */
@Entity('installation')
@Check('installation_one_row', 'id = 1')
export class Installation {
  @PrimaryColumn('integer') id!: number;
  /** Added to the database's clock, it gives the shared time. */
  @Column('bigint') clockOffset!: number;
  @Column('bigint') clockSetAt!: number;
  @Column('bigint') recoveredAt!: number;
  /** Whether all play waits for `pitboss recover`. */
  @Column('boolean') halted!: boolean;
  /** When an instance last said that its secret no longer unwraps the keys that it uses. */
  @Column('bigint', { default: 0 }) oldSecretSeenAt!: number;
}

@Entity('commit_marks')
export class CommitMark {
  @PrimaryColumn(ID) slot!: string;
  @Column('bigint') count!: number;
  @Column('bigint') at!: number;
}
