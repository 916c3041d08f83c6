import { Fault, quote } from './findings';

export type Test = (value: unknown) => boolean;
export type Shape = Record<string, Test>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function text(pattern: RegExp): Test {
  return (value) => typeof value === 'string' && pattern.test(value);
}

export function whole(min: number, max = Number.MAX_SAFE_INTEGER): Test {
  return (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function oneOf(choices: readonly unknown[]): Test {
  return (value) => choices.includes(value);
}

export function orNull(test: Test): Test {
  return (value) => value === null || test(value);
}

export function listOf(test: Test, most = Infinity): Test {
  return (value) => Array.isArray(value) && value.length <= most && value.every((item) => test(item));
}

export function fitting(shape: Shape): Test {
  return (value) => isObject(value) && misfit(value, shape) === null;
}

const looksLikeTime = text(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);

export const id = text(/^[\w-]{1,100}$/);
export const flag = oneOf([true, false]);
export const hex32 = text(/^[0-9a-f]{64}$/);
/** Always this one spelling, so that times compare as text. */
export const time: Test = (value) => looksLikeTime(value) && !Number.isNaN(Date.parse(value as string));

function misfit(value: Record<string, unknown>, shape: Shape): string | null {
  for (const field in shape) if (!shape[field]?.(value[field])) return field;
  return null;
}

/** Fields beyond the shape are let through: a later version may add some. */
export function expectShape<Type>(value: unknown, shape: Shape, what: string): asserts value is Type {
  if (!isObject(value)) throw new Fault('format', `${what} is ${quote(value)}, not an object.`);
  const field = misfit(value, shape);
  if (field === null) return;
  const found = field in value ? `an impossible ${field}: ${quote(value[field])}` : `no ${field}`;
  throw new Fault('format', `${what} has ${found}.`);
}
