import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';
import type { Watch } from './stretches';

/** How far an operator's log has been reviewed. It is committed with what was found, so nothing can part the two. */
@Entity('review_progress')
export class ReviewProgress {
  @PrimaryColumn(ID) operatorId!: string;
  @Column('bigint') nextIndex!: number;
  /** The same place as the feed names it, with a hash that a rewound log cannot have by chance. */
  @Column('text') cursor!: string;
  /** Damaged rounds that were passed over. */
  @Column('bigint') unreadRounds!: number;
}

/** Where the review of one player at one table stands. */
@Entity('player_watches')
export class PlayerWatch {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryColumn(ID) tableId!: string;
  @Column('json') watch!: Watch;
}

/** A few rounds of one player at one table, and their sums. Only a stretch that a period cuts is unpacked. */
@Entity('player_stretches')
@Index('player_stretches_by_time', ['operatorId', 'firstAt'])
export class PlayerStretch {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryColumn(ID) tableId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column(ID) currency!: string;
  /** When its first and last rounds finished. */
  @Column(TIME) firstAt!: Date;
  @Column(TIME) lastAt!: Date;
  @Column('bigint') staked!: bigint;
  @Column('bigint') returned!: bigint;
  /** In the order of `SUMMED`. */
  @Column('double precision', { array: true }) sums!: number[];
  @Column('text') observations!: string;
}
