import type { Type } from '@nestjs/common';
import { isObject, MOST_AMOUNT } from '../../core/shapes';
import type { Kind } from './field';

export const MOST_MONEY = MOST_AMOUNT;
export const LONGEST_NAME = 200;

const TIMESTAMP =
  /^(\d{4}-\d\d-\d\d)(?:[T ]([01]\d|2[0-3])(:[0-5]\d:[0-5]\d)(?:\.(\d{1,9}))?(Z|[+ -](?:[01]\d|2[0-3]):[0-5]\d))?$/i;

const whenText = (normalise: (text: string) => unknown) => (value: unknown) =>
  typeof value === 'string' ? normalise(value) : value;

export function whole(minimum: number, maximum: number): Kind {
  return {
    schema: { type: 'integer', minimum, maximum },
    normalise: (value, fromQuery) =>
      fromQuery && typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value,
    validate: (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum
        ? null
        : `must be a whole number from ${minimum} to ${maximum}`,
  };
}

export function money(least = 1): Kind {
  const { schema, validate } = whole(least, MOST_MONEY);
  return {
    schema: { ...schema, format: 'int64' },
    validate: (value) => {
      const wrong = validate(value);
      return wrong && `${wrong}, without quotes, in the currency's smallest unit: 10.50 dollars is 1050`;
    },
  };
}

/** A change of a balance, up or down. */
export function signedMoney(): Kind {
  const { schema, validate } = money(-MOST_MONEY);
  return { schema, validate: (value) => (value === 0 ? 'must not be 0' : validate(value)) };
}

export function flag(): Kind {
  const spelled = whenText((text) => ({ true: true, false: false })[text.trim().toLowerCase()] ?? text);
  return {
    schema: { type: 'boolean' },
    normalise: (value, fromQuery) => (fromQuery ? spelled(value) : value),
    validate: (value) => (typeof value === 'boolean' ? null : 'must be true or false'),
  };
}

/** Somebody's own words, kept exactly as they are. */
export function text(maxLength = LONGEST_NAME): Kind {
  return {
    schema: { type: 'string', minLength: 1, maxLength },
    validate(value) {
      if (typeof value !== 'string' || value.trim() === '' || [...value].length > maxLength) {
        return `must be text of 1 to ${maxLength} characters, not all spaces`;
      }
      return value.includes('\0') || !value.isWellFormed()
        ? 'must not hold a NUL or half of a surrogate pair'
        : null;
    },
  };
}

/** Why staff did something. */
export function reason(): Kind {
  return text(1000);
}

export function matching(pattern: RegExp, expected: string, normalise?: (text: string) => string): Kind {
  return {
    schema: { type: 'string', pattern: pattern.source },
    normalise: normalise && whenText(normalise),
    validate: (value) => (typeof value === 'string' && pattern.test(value) ? null : `must be ${expected}`),
  };
}

/** Any id. One that names nothing is for the service to refuse. */
export function id(): Kind {
  return matching(/^[\x21-\x7e]{1,100}$/, 'an id, as the API gave it', (value) => value.trim());
}

export function choice(
  values: readonly string[],
  spell = (value: string) => value.trim().toLowerCase(),
): Kind {
  return {
    schema: { type: 'string', enum: values },
    normalise: whenText(spell),
    validate: (value) => (values.includes(value as string) ? null : `must be one of ${values.join(', ')}`),
  };
}

/** An RFC 3339 time, or a date for its midnight in UTC. The field holds a `Date`. */
export function time(): Kind {
  return {
    schema: { type: 'string', format: 'date-time' },
    normalise: whenText((value) => parseTime(value.trim()) ?? value),
    validate: (value) =>
      value instanceof Date ? null : 'must be a real time in RFC 3339 form, like 2026-01-31T18:00:00Z',
  };
}

/** Like `time`, but a date alone stays text, for a route that reads it in the operator's time zone. */
export function timeOrDate(): Kind {
  const isDate = (value: unknown) =>
    typeof value === 'string' && value.length === 10 && parseTime(value) !== null;
  return {
    schema: { type: 'string' },
    normalise: whenText((value) =>
      isDate(value.trim()) ? value.trim() : (parseTime(value.trim()) ?? value),
    ),
    validate: (value) =>
      value instanceof Date || isDate(value)
        ? null
        : 'must be a real date like 2026-01-31, or a time in RFC 3339 form, like 2026-01-31T18:00:00Z',
  };
}

/** A zone can push a time into the year 10000, which RFC 3339 cannot write. */
const LAST_TIME_MS = Date.parse('9999-12-31T23:59:59.999Z');

function parseTime(value: string): Date | null {
  const [, day, hour = '00', rest = ':00:00', fraction = '', zone = 'Z'] = TIMESTAMP.exec(value) ?? [];
  const midnight = new Date(`${day}T00:00:00Z`);
  // Date would read 30 February as a day in March.
  if (!day || day < '0002' || Number.isNaN(midnight.getTime()) || !midnight.toISOString().startsWith(day))
    return null;
  // An unescaped + in a URL arrives as a space. Stored times are whole milliseconds, so rounding up keeps [from, to).
  const seconds = Date.parse(`${day}T${hour}${rest}${zone.toUpperCase().replace(' ', '+')}`);
  return new Date(Math.min(seconds + Math.ceil(Number(fraction.padEnd(9, '0')) / 1e6), LAST_TIME_MS));
}

export function object(nested: Type<object>): Kind {
  return {
    schema: { type: nested },
    nested,
    validate: (value) => (isObject(value) ? null : 'must be an object'),
  };
}

export function listOf(item: Kind, maxItems: number): Kind {
  return {
    schema: item.nested ? { type: [item.nested], maxItems } : { type: 'array', items: item.schema, maxItems },
    nested: item.nested,
    normalise: (value) =>
      Array.isArray(value) && item.normalise ? value.map((entry) => item.normalise?.(entry, false)) : value,
    validate(value) {
      if (!Array.isArray(value) || value.length > maxItems)
        return `must be a list of at most ${maxItems} entries`;
      const bad = value.findIndex((entry) => item.validate(entry) !== null);
      return bad < 0 ? null : `has a bad entry at index ${bad}: it ${item.validate(value[bad])}`;
    },
  };
}

/** A query may give the entries with commas between, or by repeating the parameter. There, an empty value is none. */
export function commaListOf(item: Kind, maxItems: number): Kind {
  const list = listOf(item, maxItems);
  return {
    ...list,
    normalise(value, fromQuery) {
      if (fromQuery && value === '') return undefined;
      return list.normalise?.(fromQuery ? [value].flat().join().split(',') : value, false);
    },
  };
}
