import { isObject, time } from '../shapes';
import { counted, Unreadable } from './findings';

// What JSON tools do to a file that passes through them. None of it is the signer's fault.

const MAX_DEPTH = 16;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d{1,3})0*)?(Z|[+-]\d\d:?\d\d)?$/;
/** As Windows PowerShell and older .NET write a time. */
const DOTNET_TIME = /^\/Date\((\d{1,13})(?:[+-]\d{4})?\)\/$/;
/** Shorter text, which is most of a log, need not be tried against these patterns. */
const SHORTEST_TIME = '2026-01-31T18:00:00'.length;
/** The only text from outside. It may look like a time, and be signed in any spelling. */
const SEEDS = ['clientSeed', 'clientSeeds'];

const NESTED = ['events', 'rules', 'clientSeeds', 'stack'];
/** What ConvertTo-Json writes for an object or a list that lies deeper than its -Depth. */
const FLATTENED = /^(@\{.*\}|System\.[\w.]+(\[\])?| *)$/s;

export const restoredNote = (count: number) =>
  `A tool had spelled ${counted(count, 'time')} another way, which changes nothing.`;

/** For a reader whose file fails a signature: not every change by a tool can be undone. */
export const REWRITE_ADVICE =
  'If a program has read and saved this file, it may have made the change. Check the file as the server sent it.';

/** The same instant, spelled as it is signed. Any other text comes back as it is. */
function signedSpelling(text: string): string {
  const iso = ISO_TIME.exec(text);
  if (iso) {
    const [, day, clock, fraction = '', zone = 'Z'] = iso;
    const local = `${day}T${clock}.${fraction.padEnd(3, '0')}`;
    if (zone === 'Z') return `${local}Z`;
    const instant = new Date(local + zone.replace(/(?<=^.\d\d)(?=\d)/, ':'));
    return Number.isNaN(instant.getTime()) ? text : instant.toISOString();
  }
  const milliseconds = DOTNET_TIME.exec(text)?.[1];
  return milliseconds ? new Date(Number(milliseconds)).toISOString() : text;
}

/** Spells each time in `value` as it is signed, in place, and returns how many that changed. */
export function restoreTimes(value: object, { seedsToo = false } = {}, depth = 0): number {
  if (depth > MAX_DEPTH) return 0;
  const fields = value as Record<string, unknown>;
  let restored = 0;
  for (const name in fields) {
    if (!seedsToo && SEEDS.includes(name)) continue;
    const item = fields[name];
    if (typeof item === 'string' && item.length >= SHORTEST_TIME) {
      const spelled = signedSpelling(item);
      if (spelled === item || !time.fits(spelled, 1)) continue;
      fields[name] = spelled;
      restored++;
    } else if (typeof item === 'object' && item !== null) {
      restored += restoreTimes(item, { seedsToo }, depth + 1);
    }
  }
  return restored;
}

/** Throws `Unreadable` for a record that has lost its inner parts: it proves nothing either way. */
export function refuseFlattened(content: unknown): void {
  const record = isObject(content) ? content : {};
  const [opened] = Array.isArray(record.events) ? (record.events as unknown[]) : [];
  const parts = [content, ...NESTED.map((name) => record[name]), isObject(opened) ? opened.rules : opened];
  if (!parts.some((part) => typeof part === 'string' && FLATTENED.test(part))) return;
  throw new Unreadable(
    "A record's inner parts were turned into text, as PowerShell's ConvertTo-Json does without -Depth 10. Use the file as the server sent it.",
  );
}
