import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { playerStatus } from '../core/fairness/records';
import { ID, TIME } from '../platform/database/columns';

export const PLAYER_STATUSES = playerStatus.values;
export type PlayerStatus = (typeof PLAYER_STATUSES)[number];

@Entity('players')
@Index('players_by_external_id', ['operatorId', 'externalId'], { unique: true })
@Index('players_by_trimmed_external_id', { synchronize: false })
@Index('players_by_operator', ['operatorId', 'createdAt', 'id'])
export class Player {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) @ForeignKey('operators', { name: 'players_operator' }) operatorId!: string;
  @Column(ID) externalId!: string;
  @Column('text', { nullable: true }) displayName!: string | null;
  @Column('text') status!: PlayerStatus;
  /** The end of their longest exclusion, which may have passed. */
  @Column({ ...TIME, nullable: true }) excludedUntil!: Date | null;
  @Column('integer', { nullable: true }) ownRealityCheckSeconds!: number | null;
  @Column('integer', { nullable: true }) operatorRealityCheckSeconds!: number | null;
  @Column({ ...TIME, nullable: true }) erasedAt!: Date | null;
  @Column(TIME) createdAt!: Date;
}

/** What an erasure leaves of the fields that tell who a player is. */
export function erasedFieldsOf(playerId: string): Pick<Player, 'externalId' | 'displayName'> {
  return { externalId: `erased:${playerId}`, displayName: null };
}
