import {
  IsNull,
  LessThanOrEqual,
  MoreThan,
  Not,
  Or,
  type FindOperator,
  type FindOptionsWhere,
} from 'typeorm';
import type { ApiKey } from '../access/access.entities';

export const KEY_STATUSES = ['active', 'expired', 'retired', 'revoked'] as const;
export type KeyStatus = (typeof KEY_STATUSES)[number];

/** A retirement only brings a key's expiry forward. So `retired` and `expired` differ in nothing but their cause. */
export function statusOf({ revokedAt, expiresAt, retiredByKeyId }: ApiKey, now: Date): KeyStatus {
  if (revokedAt) return 'revoked';
  if (!expiresAt || expiresAt > now) return 'active';
  return retiredByKeyId ? 'retired' : 'expired';
}

/** The same, for a query. */
export function withStatus(status: KeyStatus | 'all', now: Date): FindOptionsWhere<ApiKey> {
  const ended = { revokedAt: IsNull(), expiresAt: LessThanOrEqual(now) };
  const conditions: Record<typeof status, FindOptionsWhere<ApiKey>> = {
    active: { revokedAt: IsNull(), expiresAt: Or<Date>(IsNull() as FindOperator<Date>, MoreThan(now)) },
    expired: { ...ended, retiredByKeyId: IsNull() },
    retired: { ...ended, retiredByKeyId: Not(IsNull()) },
    revoked: { revokedAt: Not(IsNull()) },
    all: {},
  };
  return conditions[status];
}
