import { ApiSchema } from '@nestjs/swagger';
import { ChangeReasonField } from '../../platform/events/settings-history';
import { Field, Patch } from '../../platform/input/field';
import { choice, flag, text, time } from '../../platform/input/kinds';
import { ResponseField, schema } from '../../platform/openapi/response-field';
import { LONGEST_URL } from '../../platform/outbound/address-guard';
import { PageOf } from '../../platform/paging';
import { FEED_TYPES, type FeedType } from '../feed-events';
import { feedTypes } from '../feed.dto';
import type { Lag } from './lag';
import { WEBHOOK_STATUSES, type Webhook, type WebhookStatus } from './webhooks.entities';

const URL_FIELD = { about: 'Where events are posted.', example: 'https://casino.example/pitboss/events' };

@ApiSchema({ name: 'NewWebhook' })
export class NewWebhookDto {
  @Field(text(LONGEST_URL), URL_FIELD) url!: string;

  @Field(feedTypes(), {
    about: 'Only these types. Without it, all.',
    optional: true,
    example: ['round.finished'],
  })
  types?: FeedType[];
}

@ApiSchema({ name: 'WebhookChanges' })
export class WebhookChangesDto extends Patch {
  @Field(text(LONGEST_URL), { ...URL_FIELD, optional: true }) url?: string;

  @Field(feedTypes(), {
    about: 'For the events that are not yet tried. Null means all.',
    optional: true,
    nullable: true,
  })
  types?: FeedType[] | null;

  @Field(choice(WEBHOOK_STATUSES), {
    about: 'Events wait while it is paused, and none is lost.',
    optional: true,
  })
  status?: WebhookStatus;

  @Field(flag(), { about: 'Makes a new `secret`. The old one signs too, for a day.', optional: true })
  rotateSecret?: boolean;

  @ChangeReasonField() reason?: string;
}

@ApiSchema({ name: 'NewRedelivery' })
export class NewRedeliveryDto {
  @Field(time(), { about: 'Events from this time on.', example: '2026-01-31T18:00:00Z' }) from!: Date;
  @Field(time(), { about: 'Events before this time. Without it, all up to now.', optional: true }) to?: Date;
}

@ApiSchema({ name: 'Redelivery' })
class RedeliveryDto {
  @ResponseField(schema.time()) from!: string;
  @ResponseField(schema.time()) to!: string;
}

@ApiSchema({ name: 'Webhook' })
export class WebhookDto {
  @ResponseField(schema.id('whk')) id!: string;
  @ResponseField(schema.text(URL_FIELD.example)) url!: string;
  @ResponseField(schema.listOf(schema.choice(FEED_TYPES))) types!: readonly FeedType[];
  @ResponseField(schema.choice(WEBHOOK_STATUSES)) status!: WebhookStatus;
  @ResponseField(schema.whole(0), 'The age of the oldest event that is not delivered, or 0.')
  lagSeconds!: number;
  @ResponseField(schema.whole(0), 'Events that have failed, and will be tried again.') retrying!: number;
  @ResponseField(schema.whole(0), 'Events that were given up after three days.') abandoned!: number;
  @ResponseField(schema.usuallyNull(schema.time()), 'Since when every call has failed.') failingSince!:
    string | null;
  @ResponseField(schema.usuallyNull(schema.text('')), 'It stays after later deliveries.') lastError!:
    string | null;
  @ResponseField(schema.usuallyNull(schema.time())) lastErrorAt!: string | null;
  @ResponseField(schema.orNull(schema.time())) lastDeliveredAt!: string | null;
  @ResponseField(schema.orNull(schema.object(RedeliveryDto)), 'The period that is being sent again.')
  redelivery!: RedeliveryDto | null;
  @ResponseField(schema.time()) createdAt!: string;
}

const SECRET = schema.text('whsec_ZXhhbXBsZQ==');

@ApiSchema({ name: 'CreatedWebhook' })
export class CreatedWebhookDto extends WebhookDto {
  @ResponseField(SECRET, 'Checks the signatures. Shown this once.') secret!: string;
}

@ApiSchema({ name: 'ChangedWebhook' })
export class ChangedWebhookDto extends WebhookDto {
  @ResponseField(schema.optional(SECRET), 'With `rotateSecret`. Shown this once.') secret?: string;
}

@ApiSchema({ name: 'WebhookTest' })
export class WebhookTestDto {
  @ResponseField(schema.flag(true), 'Whether the receiver answered with a 2xx.') delivered!: boolean;
  @ResponseField(schema.orNull(schema.whole(200)), "The receiver's status, if it answered.") status!:
    number | null;
  @ResponseField(schema.usuallyNull(schema.text(''))) error!: string | null;
}

export const WebhookPage = PageOf(WebhookDto, 'WebhookPage');

export function viewWebhook(webhook: Webhook, lag: Lag = { lagSeconds: 0, retrying: 0 }): WebhookDto {
  const { id, url, types, status, abandoned, lastError, redelivery } = webhook;
  return {
    id,
    url,
    types: types ?? FEED_TYPES,
    status,
    ...lag,
    abandoned,
    failingSince: webhook.failingSince?.toISOString() ?? null,
    lastError,
    lastErrorAt: webhook.lastErrorAt?.toISOString() ?? null,
    lastDeliveredAt: webhook.lastDeliveredAt?.toISOString() ?? null,
    redelivery: redelivery && { from: redelivery.from, to: redelivery.to },
    createdAt: webhook.createdAt.toISOString(),
  };
}
