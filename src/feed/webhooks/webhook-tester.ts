import { Injectable } from '@nestjs/common';
import type { Call } from '../../access/call';
import { Clock } from '../../platform/clock/clock';
import { Database } from '../../platform/database/database';
import { findAnswer } from '../../platform/idempotency/claim';
import { Idempotency } from '../../platform/idempotency/idempotency';
import { newId } from '../../platform/ids';
import { found } from '../../platform/problems/problem';
import { FairQueue } from '../../platform/sharing/fair-queue';
import { WebhookClient } from './webhook-client';
import { Retries } from './retries';
import type { WebhookTestDto } from './webhook.dto';
import { Webhook } from './webhooks.entities';
import { lockWebhook } from './webhooks.service';

/** Sends a test event while its caller waits, with no connection or turn held. */
@Injectable()
export class WebhookTester {
  private readonly calls = new FairQueue({ atOnce: 32, waiting: 64, waitMs: 3000 });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly idempotency: Idempotency,
    private readonly client: WebhookClient,
  ) {}

  async test(call: Call, id: string): Promise<WebhookTestDto> {
    const { operatorId, party } = call;
    const claim = call.claim({});
    const webhook = await this.database.turns.run({ party }, () =>
      this.database.read(async (sql) => {
        const isRepeat = claim && (await findAnswer(sql, claim));
        return isRepeat ? null : found(await sql.manager.findOneBy(Webhook, { operatorId, id }), 'webhook');
      }),
    );
    const event = {
      id: newId('evt'),
      type: 'webhook.test',
      at: this.clock.date().toISOString(),
      data: { webhookId: id },
    };
    const attempt = webhook && (await this.calls.run({ party }, () => this.client.send(webhook, event)));
    return this.database.turns.run({ party }, () =>
      this.idempotency.once(call, {}, async (tx) => {
        const { status, error } = found(attempt, 'test');
        // The receiver works, so what has failed need not wait any longer.
        if (error === null)
          await new Retries(tx, await lockWebhook(tx, operatorId, id)).makeAllDue(this.clock.date());
        return { delivered: error === null, status, error };
      }),
    );
  }
}
