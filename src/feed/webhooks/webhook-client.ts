import { Injectable } from '@nestjs/common';
import { exactJson } from '../../platform/http/exact-json';
import { Keyring } from '../../platform/keyring/keyring';
import { Outbound } from '../../platform/outbound/outbound';
import { SigningSecrets } from '../../platform/outbound/signing-secrets';
import type { Webhook } from './webhooks.entities';

const TIMEOUT_MS = 10_000;

export interface Attempt {
  /** Null if no answer came. */
  status: number | null;
  /** Null if it was delivered. It never holds the receiver's own words, which could repeat the event. */
  error: string | null;
}

/** Makes one call to a webhook. */
@Injectable()
export class WebhookClient {
  constructor(
    private readonly outbound: Outbound,
    private readonly secrets: SigningSecrets,
    private readonly keyring: Keyring,
  ) {}

  async send(webhook: Webhook, event: { id: string }, signal?: AbortSignal): Promise<Attempt> {
    const outcome = await this.outbound.post({
      url: webhook.url,
      id: event.id,
      body: exactJson(event),
      secrets: await this.keyring.withCurrentKeys(() => this.secrets.open(webhook.secrets, webhook.id)),
      timeoutMs: TIMEOUT_MS,
      signal,
    });
    if ('failure' in outcome) return { status: null, error: outcome.failure };
    const { status } = outcome;
    if (status >= 200 && status < 300) return { status, error: null };
    return {
      status,
      error: `The receiver answered ${status}.${status < 400 ? ' No redirect is followed.' : ''}`,
    };
  }
}
