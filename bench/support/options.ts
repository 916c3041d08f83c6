import { InvalidArgumentError } from 'commander';

/** Reads a command-line option that counts something. */
export function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

export function positiveCount(text: string): number {
  if (count(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be 1 or more.');
}
