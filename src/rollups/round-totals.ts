import { TAKEN_BACK_IN_ROUND, VOID_CAUSE_OF_ROUND } from '../games/store/round-log';
import { CALL_SUMS_OF_ROUND } from '../funding/transaction-reader';
import { ENTRY_SUMS_OF_ROUND } from '../wallets/ledger-reader';

/** One table of sums. The roll-up and the reports share `ofRound`, so a round counts the same before and after it is rolled up. */
export interface Totals {
  table: string;
  keys: string[];
  sums: string[];
  /** The rows that the finished round `r` adds, with all keys but `table_id` and `currency`, and all sums. */
  ofRound: string;
  /** The same for all rounds of the operator $1 that finished from $2 and before $3, if there is a quicker way than one by one. */
  ofPeriod?: string;
}

const ENDING = `CASE r.status WHEN 'void' THEN coalesce(${VOID_CAUSE_OF_ROUND}, 'unknown') ELSE r.status END COLLATE "C"`;

export const ROUNDS_OF_PERIOD = `
  SELECT * FROM rounds WHERE operator_id = $1 AND created_at < $3 AND finished_at >= $2 AND finished_at < $3`;

export const TABLE_TOTALS: Totals = {
  table: 'table_totals',
  keys: ['table_id', 'currency', 'table_version', 'ending', 'kind'],
  sums: ['rounds', 'bets', 'wagered', 'wagered_squared', 'staked', 'returned'],
  ofRound: `
    SELECT r.table_version, 1 AS rounds, part.*, wagered::numeric * wagered AS wagered_squared,
      ${ENDING} AS ending
    FROM (
      SELECT 'main' COLLATE "C" AS kind, 0 AS bets, r.wagered, r.staked, r.returned
      UNION ALL
      SELECT kind, bets, staked, staked, returned FROM (
        SELECT * FROM round_side_bets WHERE operator_id = r.operator_id AND round_id = r.id ORDER BY kind OFFSET 0
      ) AS side
    ) AS part`,
  ofPeriod: `(
    SELECT part.*, t.currency COLLATE "C" AS currency, 1 AS rounds, wagered::numeric * wagered AS wagered_squared
    FROM (
      SELECT finished_at, table_id, table_version, ${ENDING} AS ending, 'main' COLLATE "C" AS kind, 0 AS bets, wagered, staked, returned
      FROM (${ROUNDS_OF_PERIOD}) r
      UNION ALL
      SELECT finished_at, table_id, table_version,
        CASE status WHEN 'void' THEN (SELECT ${ENDING} FROM rounds r WHERE r.id = side.round_id) ELSE status END COLLATE "C",
        kind, bets, staked, staked, returned
      FROM round_side_bets side WHERE operator_id = $1 AND finished_at >= $2 AND finished_at < $3
    ) AS part JOIN tables t ON t.id = part.table_id
  ) AS of_rounds`,
};

/** A player's sums are those of their ledger entries or wallet calls, less the bets that they took back. */
export const PLAYER_TOTALS: Totals = {
  table: 'player_totals',
  keys: ['table_id', 'currency', 'player_id'],
  sums: ['rounds', 'voids', 'staked', 'returned'],
  ofRound: `
    SELECT player_id, 1 AS rounds, (r.status = 'void')::integer AS voids, sum(staked) AS staked, sum(returned) AS returned
    FROM (
      ${ENTRY_SUMS_OF_ROUND} AND r.funding = 'pitboss'
      UNION ALL ${CALL_SUMS_OF_ROUND} AND r.funding = 'operator'
      UNION ALL SELECT player_id, -amount, -amount FROM (${TAKEN_BACK_IN_ROUND}) AS taken_back
    ) AS flow
    GROUP BY player_id HAVING sum(staked) > 0`,
};

/** The totals of each of some rounds, as a FROM clause that has `finished_at` and all keys and sums. */
export function totalsOfRounds({ ofRound }: Totals, rounds: string): string {
  return `(
    SELECT r.finished_at, r.table_id, r.currency, added.*
    FROM (
      SELECT r.*, t.currency COLLATE "C" AS currency, t.funding
      FROM (${rounds}) r, LATERAL (SELECT currency, funding FROM tables WHERE id = r.table_id LIMIT 1) t
    ) r, LATERAL (${ofRound} OFFSET 0) AS added
  ) AS of_rounds`;
}

/** The rounds whose ends these records tell of, with the records' other columns. The limits pin the plan to lookups by id. */
export function roundsOfRecords(records: string): string {
  return `
    SELECT found.*, r.* FROM (${records}) AS found,
      LATERAL (SELECT type, subject_id FROM records WHERE id = found.record_id LIMIT 1) AS record,
      LATERAL (SELECT * FROM rounds WHERE id = record.subject_id AND record.type = 'round_finished' LIMIT 1) r
    WHERE r.operator_id = $1 AND r.finished_at IS NOT NULL`;
}
