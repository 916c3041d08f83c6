import type { Pitboss } from 'pitboss/client';

export const DAY_MS = 86_400_000;

/** The time so many times 24 hours before the service's now. */
export const daysAgo = (api: Pitboss, days: number) => new Date(api.now() - days * DAY_MS).toISOString();

/** The last `count` days of a time zone, as `2026-01-31`, with today last. */
export function lastDays(count: number, timeZone: string, now: number): string[] {
  const parts = new Intl.DateTimeFormat('en', { timeZone }).formatToParts(now);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  const today = Date.UTC(part('year'), part('month') - 1, part('day'));
  return Array.from({ length: count }, (_, index) =>
    new Date(today - (count - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

/** `Jan 31`. */
export const dayInWords = (day: string) =>
  new Date(day).toLocaleDateString('en', { timeZone: 'UTC', month: 'short', day: 'numeric' });
