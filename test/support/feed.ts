import { waitFor } from '../../bench/support/processes';
import type { Casino } from './casino';
import { bodyOf } from './client';
import type { Receiver } from './receiver';

/** Reads the feed until it is caught up. That also brings the log up to date, so webhooks need not wait for it. */
export async function readFeed(casino: Casino, { after = '', ...query } = {}) {
  const events = [];
  for (;;) {
    const page = await casino.auditor.read(
      `/v1/events?${new URLSearchParams({ limit: '100', ...query, after })}`,
    );
    after = page.nextAfter;
    if (page.data.length === 0) return { events, after };
    events.push(...page.data);
  }
}

/** A new webhook that posts to `receiver`. */
export async function webhookTo(casino: Casino, receiver: Receiver, more = {}) {
  const made = await bodyOf(casino.admin.post('/v1/webhooks', { url: receiver.url, ...more }), 201);
  const path = `/v1/webhooks/${made.id}`;
  const until = async (isSo: (webhook) => unknown) => {
    await casino.auditor.read('/v1/events?after=latest');
    return waitFor(`the webhook: ${isSo}`, async () => {
      const webhook = await casino.admin.read(path);
      return isSo(webhook) && webhook;
    });
  };
  return {
    ...made,
    path,
    until,
    caughtUp: () =>
      until(({ lagSeconds, retrying, redelivery }) => lagSeconds + retrying === 0 && !redelivery),
    change: (changes) => bodyOf(casino.admin.patch(path, changes), 200),
  };
}

export const idsAt = ({ calls }: Receiver) => calls.map(({ headers }) => headers['webhook-id'] as string);
