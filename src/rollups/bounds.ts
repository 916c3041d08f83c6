import type { Sql } from '../platform/database/database';
import { Field } from '../platform/input/field';
import { timeOrDate } from '../platform/input/kinds';
import type { Period } from '../platform/period';
import { startOfDay } from './days';

/** A moment, or a date such as `2026-03-01` for the start of that day in the operator's zone. */
export type Bound = Date | string;

export interface Bounds {
  from?: Bound;
  to?: Bound;
}

export function FromField(): PropertyDecorator {
  const about =
    "Rounds that finished at this time or later. A date alone is its start in the operator's time zone.";
  return Field(timeOrDate(), { about, optional: true });
}

export function ToField(): PropertyDecorator {
  return Field(timeOrDate(), {
    about: 'Rounds that finished before this time, or this day.',
    optional: true,
  });
}

const START_OF_DAY = `SELECT ${startOfDay('$2::date', 'o.time_zone')} AS moment FROM operators o WHERE id = $1`;

/** Reads dates as `TotalsView` does, so that all reports agree on a day. */
export async function periodOf(sql: Sql, operatorId: string, bounds: Bounds): Promise<Period> {
  const momentOf = async (bound?: Bound) =>
    typeof bound === 'string'
      ? (await sql.query<{ moment: Date }>(START_OF_DAY, [operatorId, bound]))[0]?.moment
      : bound;
  return { from: await momentOf(bounds.from), to: await momentOf(bounds.to) };
}
