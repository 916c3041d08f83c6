export const CHECK_NAMES = [
  'format',
  'signature',
  'order',
  'replay',
  'limits',
  'deadlines',
  'commitment',
  'shuffle',
  'ledger',
  'inclusion',
  'tree',
  'checkpoint',
  'rotation',
] as const;
export const CHECK_RESULTS = ['passed', 'failed', 'pending'] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

export interface Check {
  name: CheckName;
  result: (typeof CHECK_RESULTS)[number];
  detail: string;
}

/** Evidence that was read and does not hold. */
export class Fault extends Error {
  constructor(
    readonly check: CheckName,
    detail: string,
  ) {
    super(detail);
  }
}

/** A file that says nothing either way: foreign, cut off, or from a later version. */
export class Unreadable extends Error {}

/** Runs a check, which returns what it proved, or what it waits for, or throws a `Fault`. */
export function attempt(name: CheckName, check: () => string | { pending: string }): Check {
  try {
    const found = check();
    if (typeof found === 'string') return { name, result: 'passed', detail: found };
    return { name, result: 'pending', detail: found.pending };
  } catch (error) {
    if (error instanceof Fault) return { name, result: 'failed', detail: error.message };
    throw error;
  }
}

export function noneFailed(checks: readonly Check[]): boolean {
  return checks.every((check) => check.result !== 'failed');
}

/** A value from a file, short and free of control characters, for a message. */
export function quote(value: unknown, most = 80): string {
  const text = (JSON.stringify(value) ?? 'nothing').replace(/[\p{Cc}\p{Cf}]/gu, '?');
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
