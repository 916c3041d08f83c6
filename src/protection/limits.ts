import { RECORDS } from '../core/fairness/records';
import { checkStored } from '../core/formats/versions';
import type { Connection } from '../platform/database/database';
import { LimitChange } from './protection.entities';

/** The last change that took hold, and the loosening that has been asked for since. */
export type Limit = LimitChange & { amount: number; waiting: LimitChange | null };

type Slot = Pick<LimitChange, 'kind' | 'period' | 'currency' | 'setBy'>;

const { kind, period, setBy, status } = RECORDS.limit_changed.fields;

/** A change replaces only the limit of its own slot. So a player never undoes the operator's, nor the operator theirs. */
export function slotOf({ kind, period, currency, setBy }: Slot): string {
  return `${currency} ${kind} ${period} ${setBy}`;
}

/** A player's limits that are in force. */
export async function limitsOf(
  { manager }: Connection,
  operatorId: string,
  playerId: string,
): Promise<Limit[]> {
  const columns = ['c.currency', 'c.kind', 'c.period', 'c.setBy', 'c.status'];
  const latest = await manager
    .createQueryBuilder(LimitChange, 'c')
    .where({ operatorId, playerId })
    .distinctOn(columns)
    .orderBy({ ...Object.fromEntries(columns.map((column) => [column, 'ASC'])), 'c.number': 'DESC' })
    .getMany();
  return latest.flatMap((change) => {
    checkStored(change, { kind, period, setBy, status }, `limit ${change.id}`);
    if (change.status === 'waiting' || change.amount === null) return [];
    const waiting = latest.find((later) => slotOf(later) === slotOf(change) && later.number > change.number);
    return { ...change, amount: change.amount, waiting: waiting ?? null };
  });
}
