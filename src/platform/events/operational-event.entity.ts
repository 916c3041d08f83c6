import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../database/columns';

export const EVENT_TYPES = [
  'sign_in_failed',
  'outage',
  'large_win',
  'instance_started',
  'program_mismatch',
  'settings_changed',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const SIGN_IN_CAUSES = ['unknown_key', 'unknown_token', 'revoked_key', 'expired_key'] as const;
export const OUTAGE_CAUSES = ['not_running', 'database', 'halted'] as const;

/** Stands for the operator in an event of the whole installation. */
export const INSTALLATION = '';

export type Settings = Record<string, unknown>;

/** Ids, sums and addresses. Never a secret, a part of one, or its hash. */
export interface EventDetails {
  cause?: (typeof SIGN_IN_CAUSES)[number] | (typeof OUTAGE_CAUSES)[number];
  keyId?: string;
  address?: string;
  roundId?: string;
  tableId?: string;
  playerId?: string;
  currency?: string;
  won?: number;
  version?: string;
  digest?: string;
  files?: string[];
  /** `operator`, `wallet`, or a webhook's id. */
  subject?: string;
  reason?: string;
  before?: Settings;
  after?: Settings;
}

@Entity('operational_events')
@Index('operational_events_by_type', ['operatorId', 'type', 'at', 'id'])
export class OperationalEvent {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) id!: string;
  @Column(ID) type!: EventType;
  @Column(TIME) at!: Date;
  @Column(TIME) until!: Date;
  @Column('bigint') count!: number;
  @Column('json') details!: EventDetails;
}
