import { LRUCache } from 'lru-cache';
import type { LimitPeriod } from './protection.entities';

/** Includes `fromMs`, and excludes `toMs`. */
export interface Span {
  fromMs: number;
  toMs: number;
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** No zone is this far from UTC. */
const MOST_OFFSET_MINUTES = 16 * 60;

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone }),
});

/** The day, the week from Monday, or the month that holds this moment in a time zone. */
export function periodAt(period: LimitPeriod, timeZone: string, atMs: number): Span {
  const [first, next] = datesAround(period, new Date(dateAt(timeZone, atMs)));
  return { fromMs: startOf(timeZone, first), toMs: startOf(timeZone, next) };
}

// A date of the calendar is held as its midnight in UTC, where every day has the same length.

function datesAround(period: LimitPeriod, date: Date): [first: number, next: number] {
  if (period === 'day') return [date.getTime(), date.getTime() + DAY_MS];
  if (period === 'week') {
    const monday = date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS;
    return [monday, monday + 7 * DAY_MS];
  }
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return [Date.UTC(year, month), Date.UTC(year, month + 1)];
}

function dateAt(timeZone: string, atMs: number): number {
  const parts = formats.memo(timeZone).formatToParts(atMs);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day'));
}

/** A date's first moment. It is searched for, since summer time skips midnight in some zones, and repeats it in others. */
function startOf(timeZone: string, date: number): number {
  let [before, within] = [-MOST_OFFSET_MINUTES, MOST_OFFSET_MINUTES];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateAt(timeZone, date + middle * MINUTE_MS) < date) before = middle;
    else within = middle;
  }
  return date + within * MINUTE_MS;
}
