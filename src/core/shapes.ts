// The words in which rules, events and records are defined. A type, a check and a JSON Schema all come from one shape.

import { onceFor } from './once-for';

export type JsonSchema = Record<string, unknown>;

export interface Shape<Value = unknown> {
  /** Whether this version of the formats can hold the value. */
  fits(value: unknown, version: number): value is Value;
  /** What a good value is, in words that follow "must be". */
  expected: string;
  schema: JsonSchema;
  /** Every good value, where they can be listed. */
  values?: readonly Value[];
  /** An object's fields. */
  fields?: Fields;
  /** The version that added this field. Absent for version 1. */
  since?: number;
  default?: Value;
}

export type Fields = Record<string, Shape>;

export type ValueOf<Of> = Of extends Shape<infer Value> ? Value : never;

type LaterName<Of extends Fields> = {
  [Name in keyof Of]: Of[Name] extends { since: number } ? Name : never;
}[keyof Of];
type Flat<Type> = { [Name in keyof Type]: Type[Name] };

export type ObjectOf<Of extends Fields> = Flat<
  { [Name in Exclude<keyof Of, LaterName<Of>>]: ValueOf<Of[Name]> } & {
    [Name in LaterName<Of>]?: ValueOf<Of[Name]>;
  }
>;

/** One type of event or of record. */
export interface Definition {
  about: string;
  fields: Fields;
  /** The version that added it. Absent for version 1. */
  since?: number;
}

/** The values that some definitions describe, each with its name as `type`. */
export type Defined<All extends Record<string, Definition>, Type extends keyof All> = {
  [Name in Type]: { type: Name } & ObjectOf<All[Name]['fields']>;
}[Type];

export function shape<Value>(
  expected: string,
  schema: JsonSchema,
  fits: (value: unknown, version: number) => boolean,
): Shape<Value> {
  return { expected, schema, fits: fits as Shape<Value>['fits'] };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function text(pattern: RegExp, example: string): Shape<string> {
  const fits = (value: unknown) => typeof value === 'string' && pattern.test(value);
  return shape(`text like ${example}`, { type: 'string', example }, fits);
}

export function whole(min: number, max = Number.MAX_SAFE_INTEGER, example = min) {
  const fits = (value: unknown) =>
    Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return {
    ...shape<number>(`a whole number from ${min} to ${max}`, { type: 'integer', example }, fits),
    min,
    max,
  };
}

type Choice<Value> = Shape<Value> & { values: readonly Value[] };

/** `added` lists, by version, the values that came after the first. */
export function choice<const Value extends string, const Added extends string = never>(
  first: readonly Value[],
  added: Record<number, readonly Added[]> = {},
): Choice<NoInfer<Value | Added>> {
  const versions = new Map<unknown, number>(first.map((value) => [value, 1]));
  for (const [version, values] of Object.entries(added))
    for (const value of values) versions.set(value, Number(version));
  const values = [...versions.keys()] as (Value | Added)[];
  const fits = (value: unknown, version: number) => versions.has(value) && versions.get(value)! <= version;
  const schema = { type: 'string', enum: values, example: values[0] };
  return { ...shape<Value | Added>(`one of ${values.join(', ')}`, schema, fits), values };
}

export const flag: Shape<boolean> = {
  ...shape('true or false', { type: 'boolean', example: false }, (value) => typeof value === 'boolean'),
  values: [false, true],
};

export function orNull<Value>(inner: Shape<Value>): Shape<Value | null> {
  const fits = (value: unknown, version: number) => value === null || inner.fits(value, version);
  const values = valuesOf(inner);
  return {
    ...shape(`${inner.expected}, or null`, { ...inner.schema, nullable: true }, fits),
    values: values && [null, ...values],
  };
}

export function listOf<Value>(item: Shape<Value>, most = Infinity): Shape<Value[]> {
  const fits = (value: unknown, version: number) =>
    Array.isArray(value) && value.length <= most && value.every((entry) => item.fits(entry, version));
  return shape('a list', { type: 'array', items: item.schema }, fits);
}

/** An object with these fields and no other. */
export function object<Of extends Fields>(fields: Of, schema = schemaOf(fields)): Shape<ObjectOf<Of>> {
  const fits = (value: unknown, version: number) =>
    isObject(value) &&
    (firstInvalidField(value, fields, version) ?? firstUnknownField(value, fields)) === null;
  return { ...shape('an object', schema, fits), fields };
}

/**
 * A field that a later version added. It is optional, and is left out while it has its default, so that
 * whoever does not use it goes on writing the earlier version.
 */
export function since<Of extends Shape>(first: number, field: Of): Of & { since: number } {
  const fits = (value: unknown, version: number) =>
    value === undefined || (version >= first && field.fits(value, version));
  return { ...field, since: first, fits };
}

/** Every good value of a choice, a flag or a short range. */
export function valuesOf<Value>({
  values,
  min,
  max,
}: Shape<Value> & { min?: number; max?: number }): readonly Value[] | undefined {
  if (min === undefined || max === undefined || max - min > 100) return values;
  return Array.from({ length: max - min + 1 }, (_, index) => (min + index) as Value);
}

/** The first of the fields that is missing, or holds what this version cannot. */
export function firstInvalidField(
  value: Record<string, unknown>,
  fields: Fields,
  version: number,
): string | null {
  for (const name in fields) if (!fields[name]!.fits(value[name], version)) return name;
  return null;
}

/** The first name in the value that is none of the fields. */
export function firstUnknownField(value: Record<string, unknown>, fields: Fields): string | null {
  for (const name in value) if (!Object.hasOwn(fields, name)) return name;
  return null;
}

/** The fields that a later version added, or that hold such a one. Most events have none, and every move asks. */
const laterIn: (fields: Fields) => [name: string, field: Shape][] = onceFor((fields) =>
  Object.entries(fields).filter(([, field]) => field.since ?? (field.fields && laterIn(field.fields).length)),
);

function hasDefault(field: Shape, given: unknown): boolean {
  if (given === undefined || given === field.default) return true;
  return typeof given === 'object' && JSON.stringify(given) === JSON.stringify(field.default);
}

/** The value without the later fields that have their default, however deep they lie. All else is kept. */
export function withoutDefaults<Value extends object>(fields: Fields, value: Value): Value {
  let result = value as Record<string, unknown>;
  for (const [name, field] of laterIn(fields)) {
    const given = result[name];
    if (field.since && name in result && hasDefault(field, given)) {
      const { [name]: _, ...rest } = result;
      result = rest;
    } else if (field.fields && isObject(given)) {
      const inner = withoutDefaults(field.fields, given);
      if (inner !== given) result = { ...result, [name]: inner };
    }
  }
  return result as Value;
}

/** Only these fields of `source`, as they are signed and stored. */
export function oldestForm<Of extends Fields>(fields: Of, source: ObjectOf<Of>): ObjectOf<Of> {
  const picked = Object.entries(source).filter(([name]) => Object.hasOwn(fields, name));
  return withoutDefaults(fields, Object.fromEntries(picked)) as ObjectOf<Of>;
}

export function schemaOf(fields: Fields): JsonSchema {
  const names = Object.keys(fields);
  return {
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, fields[name]!.schema])),
    required: names.filter((name) => !fields[name]!.since),
  };
}

export function refTo(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

const ID = /^[\w-]{1,100}$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

export const isId = (value: unknown): value is string => typeof value === 'string' && ID.test(value);

export const id = (prefix: string, suffix = '') => text(ID, `${prefix}_3rKx9QaV7mT2cLw8d${suffix}`);

export const hex32 = text(
  /^[0-9a-f]{64}$/,
  '9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20',
);

/** The events of a move all have the same time. */
let lastGoodTime = '1970-01-01T00:00:00.000Z';

function isTime(value: unknown): boolean {
  if (value === lastGoodTime) return true;
  if (typeof value !== 'string' || !TIME.test(value) || Number.isNaN(Date.parse(value))) return false;
  lastGoodTime = value;
  return true;
}

/** Always this one spelling, so that times compare as text. */
export const time = shape<string>(
  'a time in UTC, with milliseconds',
  { type: 'string', format: 'date-time', example: '2026-01-31T18:00:00.000Z' },
  isTime,
);

function money(min: number, max: number, example: number): Shape<number> {
  return { ...whole(min, max), schema: { type: 'integer', format: 'int64', example } };
}

export const MOST_AMOUNT = 1e12;

/** Money that a request can name. */
export const amount = (example: number) => money(1, MOST_AMOUNT, example);

/** Money that results, such as a return or a balance. */
export const sum = (example: number) => money(0, Number.MAX_SAFE_INTEGER, example);
