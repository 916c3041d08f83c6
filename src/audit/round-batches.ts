import type { RoundStatus } from '../core/engine/round';
import type { PackedEvents } from '../core/formats/packing';
import { MOVES_OF_ROUND } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';
import { inBatches, type Period } from './batches';

export interface AuditedRound {
  id: string;
  at: Date;
  status: RoundStatus;
  currency: string;
  moves: PackedEvents[] | null;
}

const ROUNDS_PER_BATCH = 200;

/**
 * The rounds that opened in a period, oldest first, with `columns` of the round `r` and its table `t`. One
 * statement reads all of a round, so that its parts agree even while it is being played.
 */
export function roundBatches<More>(sql: Sql, operatorId: string, period: Period, columns = 'NULL') {
  const statement = `
    SELECT r.id, r.created_at AS at, r.status, t.currency, ${MOVES_OF_ROUND} AS moves, ${columns}
    FROM (
      SELECT * FROM rounds WHERE operator_id = $1 AND (created_at, id) > ($2, $3) AND created_at < $4
      ORDER BY created_at, id LIMIT $5
    ) r, LATERAL (SELECT * FROM tables WHERE id = r.table_id LIMIT 1) t
    ORDER BY r.created_at, r.id`;
  return inBatches<AuditedRound & More>(sql, statement, {
    ...period,
    operatorId,
    lowestId: '',
    size: ROUNDS_PER_BATCH,
  });
}
