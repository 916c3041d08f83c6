import { Column, Entity, MoreThan, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';
import type { Connection } from '../platform/database/database';
import type { Total } from '../platform/totals';
import type { LimitKind, LimitPeriod } from './protection.entities';

/** What a person had used of a limit when they were erased. It is a bare sum, so that it does not lead to their history. */
@Entity('carried_usage')
export class CarriedUsage {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryColumn(ID) currency!: string;
  @PrimaryColumn('text') kind!: LimitKind;
  @PrimaryColumn('text') period!: LimitPeriod;
  @Column('bigint') used!: Total;
  /** The end of the period that it counts in. */
  @Column(TIME) until!: Date;
}

type Counted = Pick<CarriedUsage, 'currency' | 'kind' | 'period'>;

export function countsAlike(a: Counted, b: Counted): boolean {
  return a.currency === b.currency && a.kind === b.kind && a.period === b.period;
}

export function carriedUsageOf(
  { manager }: Connection,
  { operatorId, playerId }: Pick<CarriedUsage, 'operatorId' | 'playerId'>,
  nowMs: number,
): Promise<CarriedUsage[]> {
  return manager.findBy(CarriedUsage, { operatorId, playerId, until: MoreThan(new Date(nowMs)) });
}
