import type { Span } from '../core/fairness/merkle';
import { RECORDS, type LogRecord, type RecordType } from '../core/fairness/records';
import { isObject } from '../core/shapes';
import type { Sql } from '../platform/database/database';
import { HASH_OF_RECORD } from './cursors';
import { FEED_TYPES, recordTypesBehind, type FeedType } from './feed-events';

/** A record at its place in the log. */
export interface Entry {
  index: number;
  hash: string;
  type: RecordType;
  subjectId: string;
  body: string;
}

/** Times are in the one spelling that records use, so they compare as text. */
export interface Filter {
  /** Null for all. */
  types: readonly FeedType[] | null;
  from?: string;
  to?: string;
}

export interface Found {
  entries: Entry[];
  /** Where the search goes on. */
  next: number;
}

/** One statement looks at no more than so many records, however long the log is. */
const MOST_SCANNED = 10_000;
/** A record is dated before it commits, so the log is in the order of time only to within this. */
export const DISORDER_MS = 60_000;

/** An SQL expression for the date of the record `r`. It does not fail on a damaged body. */
export const DATE_OF_RECORD = `substring(r.body FROM '"at":"([^"]*)"') COLLATE "C"`;

/** The limit keeps the planner from trading the lookups by id for a scan of all records. */
export const ENTRIES = `log_entries e, LATERAL (SELECT * FROM records WHERE id = e.record_id AND operator_id = e.operator_id LIMIT 1) r`;
const COLUMNS = `e.log_index AS index, ${HASH_OF_RECORD} AS hash, r.type, r.subject_id AS "subjectId", r.body`;

/** It names the types to leave out, so that one which only a later version knows is never passed over. */
const SCAN = `
  SELECT ${COLUMNS} FROM ${ENTRIES}
  WHERE e.operator_id = $1 AND e.log_index >= $2 AND e.log_index < $3 AND r.type <> ALL ($4)
    AND ($5::text IS NULL OR ${DATE_OF_RECORD} >= $5) AND ($6::text IS NULL OR ${DATE_OF_RECORD} < $6)
  ORDER BY e.log_index LIMIT $7`;

const AT_INDEXES = `SELECT ${COLUMNS} FROM ${ENTRIES} WHERE e.operator_id = $1 AND e.log_index = ANY ($2::bigint[])`;
const DATE_AT = `SELECT ${DATE_OF_RECORD} AS at FROM ${ENTRIES} WHERE e.operator_id = $1 AND e.log_index = $2`;

/** The list of types is that of the index records_outside_play. */
const NEXT_OUTSIDE_PLAY = `
  SELECT count(*), min(log_index) FILTER (WHERE log_index >= $3) AS next FROM (
    SELECT (SELECT log_index FROM log_entries WHERE operator_id = $1 AND record_id = r.id)
    FROM records r
    WHERE r.operator_id = $1 AND r.type = ANY ($2) AND r.type NOT IN ('round_finished', 'shoe_committed', 'shoe_retired')
    LIMIT $4
  ) found`;

/** One bounded step of a search through a span of the log. It may find nothing, and still not be at the span's end. */
export async function search(
  sql: Sql,
  operatorId: string,
  span: Span,
  filter: Filter,
  limit: number,
): Promise<Found> {
  if (span.from >= span.to) return { entries: [], next: span.from };
  const wanted: RecordType[] = recordTypesBehind(filter.types ?? FEED_TYPES);
  const unwanted = Object.keys(RECORDS).filter((type) => !wanted.includes(type as RecordType));
  const end = Math.min(span.to, span.from + MOST_SCANNED);
  const entries = await sql.query<Entry>(SCAN, [
    operatorId,
    span.from,
    end,
    unwanted,
    filter.from,
    filter.to,
    limit,
  ]);
  const last = entries[limit - 1];
  return { entries, next: last ? last.index + 1 : end };
}

/**
 * Jumps over a long run of play to the next event of these types, or to the span's end. Null if the types are too
 * common for that to be quicker than a search.
 */
export async function skipPlay(
  sql: Sql,
  operatorId: string,
  span: Span,
  { types }: Filter,
): Promise<number | null> {
  if (!types || types.includes('round.finished')) return null;
  const most = 10 * MOST_SCANNED;
  const [found] = await sql.query<{ count: number; next: number | null }>(NEXT_OUTSIDE_PLAY, [
    operatorId,
    recordTypesBehind(types),
    span.from,
    most,
  ]);
  return found && found.count < most ? Math.min(found.next ?? span.to, span.to) : null;
}

/** A damaged body becomes an empty record, for the reader's checks to name. */
export function recordIn(body: string): Partial<LogRecord> {
  try {
    const value: unknown = JSON.parse(body);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

export function entriesAt(sql: Sql, operatorId: string, indexes: number[]): Promise<Entry[]> {
  return sql.query(AT_INDEXES, [operatorId, indexes]);
}

/** Where the dates in a log of `size` entries reach `timeMs`, by binary search. Allow for `DISORDER_MS`. */
export async function positionAtTime(
  sql: Sql,
  operatorId: string,
  size: number,
  timeMs: number,
): Promise<number> {
  let [low, high] = [0, size];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [entry] = await sql.query<{ at: string | null }>(DATE_AT, [operatorId, middle]);
    if (Date.parse(entry?.at ?? '') < timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
