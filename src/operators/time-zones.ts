import type { Sql } from '../platform/database/database';
import type { Kind } from '../platform/input/field';
import { matching } from '../platform/input/kinds';
import { Problem } from '../platform/problems/problem';

/** A name like CET has summer time in Node, but PostgreSQL reads it as a fixed offset. So an area is required. */
const NAME = /^([Uu][Tt][Cc]|[A-Za-z]{2,20}(\/[\w+-]{1,30}){1,2})$/;

export function timeZone(): Kind {
  return matching(NAME, 'UTC, or an IANA time zone like Europe/Malta', (name) => name.trim());
}

/** The name in its usual case. Both Node and PostgreSQL work out periods, so both must know it. */
export async function knownTimeZone(sql: Sql, name: string): Promise<string> {
  if (!nodeKnows(name))
    throw Problem.invalid('/timeZone', `timeZone ${name} is unknown. Use an IANA name like Europe/Malta.`);
  const [zone] = await sql.query<{ name: string }>(
    'SELECT name FROM pg_timezone_names WHERE lower(name COLLATE "C") = $1 LIMIT 1',
    [name.toLowerCase()],
  );
  if (zone) return zone.name;
  throw Problem.invalid(
    '/timeZone',
    `timeZone ${name} is unknown to the database. Use the zone's present IANA name, or update the database's time zones.`,
  );
}

function nodeKnows(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}
