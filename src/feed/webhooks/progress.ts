import type { Connection } from '../../platform/database/database';
import { fewRandomBytes } from '../../platform/random';
import { isInLog } from '../cursors';
import { isLastTry, Retries, type Failure } from './retries';
import { Webhook, type WebhookKey } from './webhooks.entities';

/** If a sender dies, another takes over after this long. */
const LEASE_MS = 5000;
/** Failing for so long is an outage. When it ends, all retries are sent at once. */
const OUTAGE_MS = 30_000;

/** How one call ended. `failure` is absent if it was delivered. */
export interface Result {
  index: number;
  at: Date;
  wasRetry: boolean;
  beganInOutage: boolean;
  failure?: Failure & { error: string };
}

/** What a sender has done since its last save. */
export interface Progress {
  /** The end of the log when the sender last read it. */
  seen: string | null;
  nextIndex: number;
  redelivery: { id: string; next: number } | null;
  results: Result[];
  release: boolean;
}

const newLease = () => fewRandomBytes(12).toString('hex');

const TAKE = `
  UPDATE webhooks SET lease = $3, leased_until = $5
  WHERE operator_id = $1 AND id = $2 AND leased_until <= $4 RETURNING 1`;

/** Null if another sender has the webhook. */
export async function takeLease(tx: Connection, key: WebhookKey, nowMs: number): Promise<Webhook | null> {
  const taken = await tx.query(TAKE, [
    key.operatorId,
    key.id,
    newLease(),
    new Date(nowMs),
    new Date(nowMs + LEASE_MS),
  ]);
  return taken.length > 0 ? tx.manager.findOneBy(Webhook, key) : null;
}

/**
 * Stores the cursors and the retries in one commit, and renews the lease. Gives the webhook as it is now. Gives null, and
 * stores nothing, if it is deleted, has another sender, or was rewound with the database.
 */
export async function saveProgress(
  tx: Connection,
  { operatorId, id, lease }: Webhook,
  progress: Progress,
  nowMs: number,
): Promise<Webhook | null> {
  const webhook = await tx.manager.findOne(Webhook, {
    where: { operatorId, id },
    lock: { mode: 'pessimistic_write' },
  });
  if (!webhook || webhook.lease !== lease) return null;
  if (progress.seen !== null && !(await isInLog(tx, operatorId, progress.seen))) return null;

  const { results, release } = progress;
  const failures = results.flatMap(({ failure }) => failure ?? []);
  const lastTries = failures.filter(isLastTry);
  const health = healthAfter(webhook, results);
  const retries = new Retries(tx, webhook);
  const ended = [...results.filter(({ wasRetry, failure }) => wasRetry && !failure), ...lastTries];
  await retries.remove(ended.map(({ index }) => index));
  await retries.plan(failures.filter((failure) => !isLastTry(failure)));
  // Also when a call from the time of the outage fails only after the receiver is back.
  if (!inOutage(health, nowMs) && results.some(({ beganInOutage }) => beganInOutage))
    await retries.makeAllDue(new Date(nowMs));

  let { redelivery } = webhook;
  if (redelivery && progress.redelivery?.id === redelivery.id) {
    const { next } = progress.redelivery;
    redelivery = next < redelivery.end ? { ...redelivery, next } : null;
  }
  const changes = {
    ...health,
    redelivery,
    nextIndex: progress.nextIndex,
    abandoned: webhook.abandoned + lastTries.length,
    lease: release ? null : newLease(),
    leasedUntil: new Date(release ? nowMs : nowMs + LEASE_MS),
  };
  await tx.manager.update(Webhook, { operatorId, id }, changes);
  return Object.assign(webhook, changes);
}

function healthAfter(webhook: Webhook, results: Result[]) {
  let { failures, failingSince, lastError, lastErrorAt, lastDeliveredAt } = webhook;
  for (const { at, failure } of results) {
    if (failure)
      [failures, failingSince, lastError, lastErrorAt] = [
        Math.min(failures + 1, 1e9),
        failingSince ?? at,
        failure.error,
        at,
      ];
    else [failures, failingSince, lastDeliveredAt] = [0, null, at];
  }
  return { failures, failingSince, lastError, lastErrorAt, lastDeliveredAt };
}

export function inOutage({ failingSince }: Pick<Webhook, 'failingSince'>, nowMs: number): boolean {
  return failingSince !== null && nowMs - failingSince.getTime() >= OUTAGE_MS;
}
