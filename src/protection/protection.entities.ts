import { Column, Entity, PrimaryColumn } from 'typeorm';
import { limitKind, limitPeriod, limitStatus, setter } from '../core/fairness/records';
import { ID, TIME } from '../platform/database/columns';

export type LimitKind = (typeof limitKind.values)[number];
export type LimitPeriod = (typeof limitPeriod.values)[number];
export type LimitStatus = (typeof limitStatus.values)[number];
export type Setter = (typeof setter.values)[number];

/** A limit is its last change that is `in_force`. One that is `waiting` never takes hold by itself. */
@Entity('limit_changes')
export class LimitChange {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  /** Counts the player's changes from 1. */
  @PrimaryColumn('integer') number!: number;
  @Column(ID) id!: string;
  @Column('text') kind!: LimitKind;
  @Column('text') period!: LimitPeriod;
  @Column(ID) currency!: string;
  /** Null lifts the limit. */
  @Column('bigint', { nullable: true }) amount!: number | null;
  @Column('text') setBy!: Setter;
  @Column('text') status!: LimitStatus;
  @Column(ID) keyId!: string;
  @Column(TIME) effectiveAt!: Date;
  @Column(TIME) createdAt!: Date;
}

/** Each ends later than the player's one before it. The last end is also the player's `excludedUntil`. */
@Entity('exclusions')
export class Exclusion {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) playerId!: string;
  @PrimaryColumn(ID) id!: string;
  /** `FOREVER` for a permanent one. */
  @Column(TIME) until!: Date;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text') setBy!: Setter;
  @Column(ID) keyId!: string;
  @Column(TIME) createdAt!: Date;
}
