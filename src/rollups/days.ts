// SQL expressions for the operator's days. The database works out all of them: Node's time zones may be of another year,
// and a round must never fall between the two.

export const dayOf = (time: string, zone: string) => `((${time}) AT TIME ZONE ${zone})::date`;

/** How `starts_at` names a day. */
export const nameOfDay = (day: string) => `((${day})::timestamp AT TIME ZONE 'UTC')`;

/** A day's first moment. Where summer time repeats midnight, PostgreSQL by itself would take the second. */
export function startOfDay(day: string, zone: string): string {
  const midnight = `((${day})::timestamp AT TIME ZONE ${zone})`;
  return `(
    SELECT min(moment) FROM generate_series(${midnight} - interval '2 hours', ${midnight}, '15 minutes') AS moment
    WHERE ${dayOf('moment', zone)} >= ${day})`;
}
