import { toTotal } from '../totals';

// A bigint travels as text that starts with a NUL, which no stored text can hold.
const MARKED = /^\0-?\d+$/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** JSON in which a `bigint` is a number, with every digit. */
export function exactJson(value: unknown): string {
  try {
    // Nearly every answer has none, and a replacer is slow.
    return JSON.stringify(value);
  } catch {
    const marked = JSON.stringify(value, (_, item: unknown) =>
      typeof item === 'bigint' ? `\0${item}` : item,
    );
    return marked.replace(STRING_OR_NUMBER, (token) => /^"\\u0000(-?\d+)"$/.exec(token)?.[1] ?? token);
  }
}

/** Reads what `exactJson` wrote. A whole number past 2^53 comes back as a `bigint`. */
export function parseExactJson(text: string): unknown {
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) ? `"\\u0000${token}"` : token,
  );
  return JSON.parse(marked, (_, item: unknown) =>
    typeof item === 'string' && MARKED.test(item) ? toTotal(item.slice(1)) : item,
  );
}
