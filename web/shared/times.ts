import { locale } from '../words';

const UNITS = Object.entries({ hour: 3600, minute: 60, second: 1 });

export const clockTime = (at: string) => new Date(at).toLocaleTimeString(locale);

export const dateAndTime = (at: string, timeStyle: 'short' | 'medium' = 'short') =>
  new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle });

/** `2 minutes`, in the page's language. */
export const countOf = (count: number, unit: string) =>
  count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });

/** In the largest unit that says it exactly. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return countOf(seconds / size, unit);
}

/** In the largest unit of which it has two, rounded down. */
export function roughDuration(seconds: number): string {
  const [unit, size] = [['day', 86_400] as const, ...UNITS].find(([, size]) => seconds >= 2 * size) ?? [
    'second',
    1,
  ];
  return countOf(Math.max(0, Math.floor(seconds / size)), unit);
}

/** `4:07`, or `1:04:07`. */
export function stopwatch(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number) => String(count).padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** The attributes of a field for a local time. Without a `max`, a browser takes years of six digits. */
export const TIME_INPUT = { type: 'datetime-local', max: '9999-01-01T00:00' } as const;

/** What such a field holds, as the API takes it. */
export const instantOf = (local: string | undefined) => (local ? new Date(local).toISOString() : undefined);
