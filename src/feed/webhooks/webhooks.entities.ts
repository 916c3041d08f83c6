import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../../platform/database/columns';
import type { StoredSecrets } from '../../platform/outbound/signing-secrets';
import type { FeedType } from '../feed-events';

export const WEBHOOK_STATUSES = ['active', 'paused'] as const;
export type WebhookStatus = (typeof WEBHOOK_STATUSES)[number];

/** A period that is being sent again: a second cursor on the log, from `next` to `end`. */
export interface Redelivery {
  /** New with each request, so that a sender starts again. */
  id: string;
  from: string;
  to: string;
  next: number;
  end: number;
}

@Entity('webhooks')
export class Webhook {
  @PrimaryColumn(ID) @ForeignKey('operators', { name: 'webhooks_operator' }) operatorId!: string;
  @PrimaryColumn(ID) id!: string;
  @Column('text') url!: string;
  /** Null for all, also those that a later version adds. */
  @Column('json', { nullable: true }) types!: FeedType[] | null;
  @Column('text') status!: WebhookStatus;
  @Column('json') secrets!: StoredSecrets;
  @Column(TIME) createdAt!: Date;
  /** Each event before this index of the log is delivered, or waits as a retry. */
  @Column('bigint') nextIndex!: number;
  @Column('json', { nullable: true }) redelivery!: Redelivery | null;
  /** Known only to the one sender that works on it. It changes with each save, so a rewound row does not match. */
  @Column('text', { nullable: true }) lease!: string | null;
  @Column(TIME) leasedUntil!: Date;
  /** Calls that have failed since the last one that did not. */
  @Column('integer') failures!: number;
  @Column({ ...TIME, nullable: true }) failingSince!: Date | null;
  @Column('text', { nullable: true }) lastError!: string | null;
  @Column({ ...TIME, nullable: true }) lastErrorAt!: Date | null;
  @Column({ ...TIME, nullable: true }) lastDeliveredAt!: Date | null;
  @Column('bigint') abandoned!: number;
}

/** An event that has failed, by its place in the log. Its body is made anew for each try. */
@Entity('webhook_retries')
@Index('webhook_retries_by_due_time', ['operatorId', 'webhookId', 'dueAt'])
export class WebhookRetry {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) webhookId!: string;
  @PrimaryColumn('bigint') logIndex!: number;
  @Column(TIME) eventAt!: Date;
  @Column(TIME) firstFailedAt!: Date;
  @Column(TIME) dueAt!: Date;
  @Column('integer') attempts!: number;
}

export type WebhookKey = Pick<Webhook, 'operatorId' | 'id'>;
