import type { Sql } from '../../platform/database/database';
import { newId } from '../../platform/ids';
import type { Period } from '../../platform/period';
import { DISORDER_MS, positionAtTime } from '../log-search';
import type { Redelivery, Webhook } from './webhooks.entities';

/** A webhook has one redelivery at a time. One that still runs grows to cover the new period too. */
export async function redeliveryWith(
  sql: Sql,
  { operatorId, redelivery: running }: Webhook,
  period: Required<Period>,
  logSize: number,
): Promise<Redelivery> {
  const [from, to] = [period.from.toISOString(), period.to.toISOString()];
  const next = await positionAtTime(sql, operatorId, logSize, period.from.getTime() - DISORDER_MS);
  const end = await positionAtTime(sql, operatorId, logSize, period.to.getTime() + DISORDER_MS);
  const id = newId('req');
  if (!running) return { id, from, to, next, end };
  return {
    id,
    from: from < running.from ? from : running.from,
    to: to > running.to ? to : running.to,
    next: Math.min(next, running.next),
    end: Math.max(end, running.end),
  };
}
