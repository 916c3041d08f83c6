import { Injectable } from '@nestjs/common';
import type { Call } from '../../access/call';
import type { KeyCredential } from '../../access/credential';
import { Clock } from '../../platform/clock/clock';
import { advisoryLock, Database, type Connection, type Transaction } from '../../platform/database/database';
import { SettingsHistory } from '../../platform/events/settings-history';
import { Idempotency } from '../../platform/idempotency/idempotency';
import { newId } from '../../platform/ids';
import { Outbound } from '../../platform/outbound/outbound';
import { SigningSecrets } from '../../platform/outbound/signing-secrets';
import { given, mapPage, newestFirst, type Page, type PageQuery } from '../../platform/paging';
import { acceptPeriod } from '../../platform/period';
import { found, Problem } from '../../platform/problems/problem';
import { MerkleLog } from '../../records/merkle-log';
import { Dispatcher } from './dispatcher';
import { lagsOf } from './lag';
import { redeliveryWith } from './redelivery';
import { Retries } from './retries';
import { viewWebhook } from './webhook.dto';
import type {
  ChangedWebhookDto,
  CreatedWebhookDto,
  NewRedeliveryDto,
  NewWebhookDto,
  WebhookChangesDto,
  WebhookDto,
} from './webhook.dto';
import { Webhook } from './webhooks.entities';

const MOST_WEBHOOKS = 10;

/** Checking a URL may wait for a name server, so the methods that write take their own turns at the pool. */
@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly idempotency: Idempotency,
    private readonly outbound: Outbound,
    private readonly secrets: SigningSecrets,
    private readonly merkleLog: MerkleLog,
    private readonly dispatcher: Dispatcher,
    private readonly history: SettingsHistory,
  ) {}

  async create(call: Call<KeyCredential>, input: NewWebhookDto): Promise<CreatedWebhookDto> {
    const [{ operatorId }, id, url] = [call, newId('whk'), input.url.trim()];
    await this.outbound.checkUrl(url, '/url');
    const nextIndex = await this.logSize(call);
    return this.write(call, input, async (tx) => {
      await advisoryLock(tx, `webhooks ${operatorId}`);
      if ((await tx.manager.countBy(Webhook, { operatorId })) >= MOST_WEBHOOKS)
        throw new Problem(
          'too_many_webhooks',
          `An operator has at most ${MOST_WEBHOOKS} webhooks. Delete one first.`,
        );
      const { secret, stored: secrets } = this.secrets.create(id);
      const createdAt = this.clock.date();
      const start = { createdAt, nextIndex, leasedUntil: createdAt, failures: 0, abandoned: 0 };
      const settings = { url, types: input.types ?? null, status: 'active' as const };
      await tx.manager.insert(Webhook, { operatorId, id, ...settings, secrets, ...start });
      await this.history.keep(tx, call.credential, { subject: id, before: {}, after: historyOf(settings) });
      return { ...(await this.view(tx, operatorId, id)), secret };
    });
  }

  list(operatorId: string, query: PageQuery): Promise<Page<WebhookDto>> {
    return this.atOneMoment(async (sql) => {
      const page = await newestFirst(
        sql.manager.createQueryBuilder(Webhook, 'webhook').where({ operatorId }),
        query,
      );
      const lags = await lagsOf(sql, operatorId, this.clock.now());
      return mapPage(page, (webhook) => viewWebhook(webhook, lags.get(webhook.id)));
    });
  }

  get(operatorId: string, id: string): Promise<WebhookDto> {
    return this.atOneMoment((sql) => this.view(sql, operatorId, id));
  }

  async change(
    call: Call<KeyCredential>,
    id: string,
    changes: WebhookChangesDto,
  ): Promise<ChangedWebhookDto> {
    const [{ operatorId }, { types, status }, url] = [call, changes, changes.url?.trim()];
    if (url !== undefined) await this.outbound.checkUrl(url, '/url');
    return this.write(call, changes, async (tx) => {
      const webhook = await lockWebhook(tx, operatorId, id);
      const rotated = changes.rotateSecret ? this.secrets.rotate(webhook.secrets, id) : undefined;
      const secrets = rotated?.stored ?? webhook.secrets;
      const settings = given({ url, types, status });
      await tx.manager.update(Webhook, { operatorId, id }, { ...settings, secrets });
      // The change may be the cure for what has failed.
      await new Retries(tx, webhook).makeAllDue(this.clock.date());
      await this.history.keep(tx, call.credential, {
        subject: id,
        reason: changes.reason,
        before: historyOf(webhook),
        after: { ...historyOf({ ...webhook, ...settings }), newSecret: rotated && true },
      });
      return { ...(await this.view(tx, operatorId, id)), ...(rotated && { secret: rotated.secret }) };
    });
  }

  remove(call: Call<KeyCredential>, id: string): Promise<void> {
    const { operatorId } = call;
    return this.write(call, {}, async (tx) => {
      const webhook = await lockWebhook(tx, operatorId, id);
      await new Retries(tx, webhook).removeAll();
      await tx.manager.delete(Webhook, { operatorId, id });
      await this.history.keep(tx, call.credential, { subject: id, before: historyOf(webhook), after: {} });
    });
  }

  async redeliver(call: Call, id: string, period: NewRedeliveryDto): Promise<WebhookDto> {
    const { operatorId } = call;
    acceptPeriod(call.reply, period);
    const size = await this.logSize(call);
    return this.write(call, period, async (tx) => {
      // A millisecond on, since a period leaves out its end.
      const { from, to = new Date(Math.max(this.clock.now() + 1, from.getTime())) } = period;
      const redelivery = await redeliveryWith(tx, await lockWebhook(tx, operatorId, id), { from, to }, size);
      await tx.manager.update(Webhook, { operatorId, id }, { redelivery });
      return this.view(tx, operatorId, id);
    });
  }

  /** A sender saves a webhook's row and its retries in one commit, which must not fall between two reads. */
  private atOneMoment<Result>(read: (sql: Connection) => Promise<Result>): Promise<Result> {
    return this.database.plainTransaction(async (tx) => {
      await tx.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      return read(tx);
    });
  }

  private logSize({ operatorId, party }: Call): Promise<number> {
    return this.database.turns.run({ party }, () => this.merkleLog.currentSize(operatorId));
  }

  private async write<Body>(
    call: Call,
    input: object,
    work: (tx: Transaction) => Promise<Body>,
  ): Promise<Body> {
    const body = await this.database.turns.run({ party: call.party }, () =>
      this.idempotency.once(call, input, work),
    );
    this.dispatcher.wake();
    return body;
  }

  private async view(sql: Connection, operatorId: string, id: string): Promise<WebhookDto> {
    const webhook = found(await sql.manager.findOneBy(Webhook, { operatorId, id }), 'webhook');
    return viewWebhook(webhook, (await lagsOf(sql, operatorId, this.clock.now())).get(id));
  }
}

/** The webhook's row is locked before its retries, here and by its sender. */
export async function lockWebhook({ manager }: Connection, operatorId: string, id: string): Promise<Webhook> {
  return found(
    await manager.findOne(Webhook, { where: { operatorId, id }, lock: { mode: 'pessimistic_write' } }),
    'webhook',
  );
}

/** The rest of the address may be a secret, and auditors may not read it. */
function historyOf({ url, types, status }: Pick<Webhook, 'url' | 'types' | 'status'>) {
  return { origin: new URL(url).origin, types, status };
}
