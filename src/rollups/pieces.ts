/** A part of a period that is read in one way: from the sums of one span, or round by round. It excludes `toMs`. */
export interface Piece {
  span: 'day' | 'quarter' | 'minute' | 'rounds';
  fromMs: number;
  toMs: number;
}

/** The whole days inside a period: when they begin and end, and the names of the first one and of the one after the last. */
export interface WholeDays {
  fromMs: number;
  toMs: number;
  firstNameMs: number;
  endNameMs: number;
}

const MINUTE_MS = 60_000;
const SPANS = [
  ['quarter', 15 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const;

/** Covers a period exactly, with the longest spans that fit. Only less than a minute at each end is left to read by rounds. */
export function piecesOf(fromMs: number, toMs: number, days: WholeDays | null): Piece[] {
  if (!days || days.fromMs >= days.toMs) return split(fromMs, toMs, 0);
  return [
    ...split(fromMs, days.fromMs, 0),
    { span: 'day', fromMs: days.firstNameMs, toMs: days.endNameMs },
    ...split(days.toMs, toMs, 0),
  ];
}

function split(fromMs: number, toMs: number, level: number): Piece[] {
  if (fromMs >= toMs) return [];
  const [span, lengthMs] = SPANS[level] ?? [];
  if (!span) return [{ span: 'rounds', fromMs, toMs }];
  const [first, end] = [Math.ceil(fromMs / lengthMs) * lengthMs, Math.floor(toMs / lengthMs) * lengthMs];
  if (first > end) return split(fromMs, toMs, level + 1);
  const whole: Piece[] = first < end ? [{ span, fromMs: first, toMs: end }] : [];
  return [...split(fromMs, first, level + 1), ...whole, ...split(end, toMs, level + 1)];
}
