import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';

/** How far an operator's log has been added up. It is committed with the sums, so a crash or a rewind cannot part them. */
@Entity('rollup_progress')
export class RollupProgress {
  @PrimaryColumn(ID) operatorId!: string;
  @Column('bigint') nextIndex!: number;
  /** The zone of the sums for days. */
  @Column('text') timeZone!: string;
  /** After a change of zone, the sums for earlier days than this are not yet made again. */
  @Column('date', { nullable: true }) daysFrom!: string | null;
}

/** Where to find the rounds that finished in one minute, since `rounds` has no index for that. */
@Entity('rollup_minutes')
export class RollupMinute {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(TIME) startsAt!: Date;
  @Column(TIME) firstOpenedAt!: Date;
  @Column('bigint') firstIndex!: number;
  @Column('bigint') lastIndex!: number;
}

/** The rounds that finished at one table in one span of time. Money is `numeric`, so no sum can overflow. */
abstract class Totals {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) span!: 'minute' | 'quarter' | 'day';
  /** A day is the operator's own, and is named by the midnight of its date in UTC. */
  @PrimaryColumn(TIME) startsAt!: Date;
  @PrimaryColumn(ID) tableId!: string;
  @PrimaryColumn(ID) currency!: string;
  @Column('bigint') rounds!: number;
  @Column('numeric') staked!: string;
  @Column('numeric') returned!: string;
}

@Entity('table_totals')
export class TableTotals extends Totals {
  @PrimaryColumn('integer') tableVersion!: number;
  /** `settled`, or the cause of the void. */
  @PrimaryColumn(ID) ending!: string;
  /** `main`, or the kind of side bet. */
  @PrimaryColumn(ID) kind!: string;
  /** Counted for side bets only. */
  @Column('bigint') bets!: number;
  @Column('numeric') wagered!: string;
  @Column('numeric') wageredSquared!: string;
}

/** Side bets are part of these sums. */
@Entity('player_totals')
export class PlayerTotals extends Totals {
  @PrimaryColumn(ID) playerId!: string;
  @Column('bigint') voids!: number;
}
