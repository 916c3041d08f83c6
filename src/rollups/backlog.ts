import { sizeOfLog } from '../records/stored-tree';

/** With more records than this still to roll up, it is quicker to search all rounds for those of the period. */
export const MOST_BACKLOG = 50_000;

/** An SQL expression for how many records of the log of the operator `o` its progress `p` has not reached. */
export const BACKLOG = `${sizeOfLog('o.id')} - coalesce(p.next_index, 0)`;
export const OPERATORS_AND_PROGRESS = 'operators o LEFT JOIN rollup_progress p ON p.operator_id = o.id';

/** An SQL expression for whether the operator `o`, with its progress `p`, is far behind. */
export const FAR_BEHIND = `${BACKLOG} + (
  SELECT coalesce(sum(cardinality(record_ids)), 0)
  FROM (SELECT record_ids FROM unlogged_records WHERE operator_id = o.id LIMIT ${MOST_BACKLOG}) AS queued
) >= ${MOST_BACKLOG}`;

/** The records that the roll-up has not reached: the end of the log, and those that wait for the log. */
export const NEWEST_RECORDS = `
  SELECT record_id FROM log_entries
  WHERE operator_id = $1 AND log_index >= coalesce((SELECT next_index FROM rollup_progress WHERE operator_id = $1), 0)
  UNION ALL SELECT unnest(record_ids) FROM unlogged_records WHERE operator_id = $1`;
