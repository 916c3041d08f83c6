import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { FAR_BEHIND, NEWEST_RECORDS, OPERATORS_AND_PROGRESS } from './backlog';
import type { Bound, Bounds } from './bounds';
import { dayOf, nameOfDay, startOfDay } from './days';
import { piecesOf, type WholeDays } from './pieces';
import { BY_INDEX } from './roll-up';
import { ROUNDS_OF_PERIOD, roundsOfRecords, totalsOfRounds, type Totals } from './round-totals';

const [BEGINNING, END] = [new Date(0), new Date('9999-12-31T23:59:59.999Z')];

const ms = (time: string) => `(extract(epoch FROM ${time}) * 1000)::bigint`;

const STATE = `
  SELECT o.time_zone AS "timeZone", period.*, ${FAR_BEHIND} AS "farBehind",
    CASE p.time_zone WHEN o.time_zone THEN json_build_object(
      'fromMs', ${ms(startOfDay('days.first', 'o.time_zone'))}, 'toMs', ${ms(startOfDay('days.next', 'o.time_zone'))},
      'firstNameMs', ${ms(nameOfDay('days.first'))}, 'endNameMs', ${ms(nameOfDay('days.next'))}
    ) END AS days
  FROM ${OPERATORS_AND_PROGRESS}, LATERAL (
    SELECT coalesce($2, ${startOfDay('$3::date', 'o.time_zone')}) AS from, coalesce($4, ${startOfDay('$5::date', 'o.time_zone')}) AS to
    OFFSET 0
  ) AS period, LATERAL (
    SELECT greatest(${dayOf(`period.from - interval '1 millisecond'`, 'o.time_zone')} + 1, p.days_from) AS first,
      ${dayOf('period.to', 'o.time_zone')} AS next
    OFFSET 0
  ) AS days
  WHERE o.id = $1`;

interface State {
  timeZone: string;
  from: Date;
  to: Date;
  farBehind: boolean;
  days: WholeDays | null;
}

const PIECES = 'unnest($5::text[], $6::timestamptz[], $7::timestamptz[]) AS piece (span, starts, ends)';

const RECORDS_AT_EDGES = `
  SELECT record_id, piece.starts, piece.ends FROM ${PIECES}, LATERAL (
    SELECT * FROM rollup_minutes
    WHERE operator_id = $1 AND starts_at = date_bin('1 minute', piece.starts, 'epoch') AND piece.span = 'rounds' LIMIT 1
  ) m, LATERAL (
    SELECT record_id FROM log_entries WHERE operator_id = $1 AND log_index BETWEEN m.first_index AND m.last_index OFFSET 0
  ) e`;

const ROUNDS_OUTSIDE_SUMS = `${roundsOfRecords(
  `${RECORDS_AT_EDGES} UNION ALL SELECT record_id, $2::timestamptz, $3::timestamptz FROM (${NEWEST_RECORDS}) AS newest`,
)} AND r.finished_at >= found.starts AND r.finished_at < found.ends`;

/**
 * The totals of the rounds that finished in a period, as of one moment. They are never behind: whatever the stored
 * sums lack is read from the rounds themselves.
 */
export class TotalsView {
  private constructor(
    readonly sql: Sql,
    readonly operatorId: string,
    /** With dates made moments. */
    readonly period: Period,
    private readonly farBehind: boolean,
    private readonly values: unknown[],
  ) {}

  /** `tx` must be a new transaction. All its statements then see one snapshot, so no round is missed or counted twice. */
  static async open(tx: Sql, operatorId: string, period: Bounds): Promise<TotalsView> {
    await tx.query(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; ${BY_INDEX}`);
    const bounds = [period.from ?? BEGINNING, period.to ?? END].flatMap<Bound | null>((bound) =>
      bound instanceof Date ? [bound, null] : [null, bound],
    );
    const [state] = (await tx.query(STATE, [operatorId, ...bounds])) as [State];
    const { timeZone, from, to, farBehind, days } = state;
    if (farBehind) await tx.query('SET LOCAL enable_seqscan = on');
    const pieces = farBehind ? [] : piecesOf(from.getTime(), to.getTime(), days);
    const given = { from: period.from ? from : undefined, to: period.to ? to : undefined };
    return new TotalsView(tx, operatorId, given, farBehind, [
      operatorId,
      from,
      to,
      timeZone,
      pieces.map(({ span }) => span),
      pieces.map(({ fromMs }) => new Date(fromMs)),
      pieces.map(({ toMs }) => new Date(toMs)),
    ]);
  }

  /**
   * Runs a statement that reads `totals`, which has the column `day` and all keys and sums, and must still be added up.
   * `$1` is the operator, `$2` and `$3` the period and `$4` the zone. The statement's own values are `$8` and on.
   */
  query<Row>(totals: Totals, statement: string, values: unknown[] = []): Promise<Row[]> {
    const columns = [...totals.keys, ...totals.sums].join();
    const notStored = this.farBehind
      ? (totals.ofPeriod ?? totalsOfRounds(totals, ROUNDS_OF_PERIOD))
      : totalsOfRounds(totals, ROUNDS_OUTSIDE_SUMS);
    return this.sql.query(
      `WITH totals AS NOT MATERIALIZED (
         SELECT ${dayOf('starts_at', `CASE piece.span WHEN 'day' THEN 'UTC' ELSE $4 END`)} AS day, ${columns}
         FROM ${PIECES}, LATERAL (
           SELECT * FROM ${totals.table}
           WHERE operator_id = $1 AND span = piece.span COLLATE "C" AND starts_at >= piece.starts AND starts_at < piece.ends
           OFFSET 0
         ) AS stored
         UNION ALL
         SELECT ${dayOf('finished_at', '$4')}, ${columns}
         FROM ${notStored}
       ) ${statement}`,
      [...this.values, ...values],
    );
  }
}
