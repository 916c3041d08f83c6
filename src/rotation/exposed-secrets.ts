import type { Sql } from '../platform/database/database';

/** What a thief of the sealing key could read in a copy of the database. Only the operator can replace these. */
export interface ExposedSecrets {
  operatorId: string;
  name: string;
  /** Null without a wallet of its own. */
  wallet: { url: string } | null;
  webhooks: { id: string; url: string }[];
  /** The answer that made a key is stored for a day, sealed, if its request had an Idempotency-Key. */
  apiKeys: { id: string; role: string; name: string }[];
}

const EXPOSED = `
  SELECT o.id AS "operatorId", o.name,
    (SELECT json_build_object('url', url) FROM operator_wallets WHERE operator_id = o.id) AS wallet,
    (SELECT coalesce(json_agg(json_build_object('id', id, 'url', url) ORDER BY id), '[]')
     FROM webhooks WHERE operator_id = o.id) AS webhooks,
    coalesce(k.keys, '[]') AS "apiKeys"
  FROM operators o LEFT JOIN (
    SELECT operator_id, json_agg(json_build_object('id', id, 'role', role, 'name', name) ORDER BY id) AS keys
    FROM api_keys WHERE revoked_at IS NULL AND role <> 'publishable' GROUP BY operator_id
  ) k ON k.operator_id = o.id
  ORDER BY o.created_at, o.id`;

export function exposedSecrets(sql: Sql): Promise<ExposedSecrets[]> {
  return sql.query(EXPOSED);
}
