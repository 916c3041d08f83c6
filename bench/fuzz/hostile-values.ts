import type { Chance } from '../support/chance';
import type { Schema } from '../support/contract';

/** JSON text that no JavaScript value would give. */
export class RawJson {
  constructor(readonly text: string) {}
}

export function toJson(value: unknown): string {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${toJson(field)}`).join()}}`;
}

const raw = (...texts: string[]) => texts.map((text) => new RawJson(text));
const cursor = (text: string) => Buffer.from(text).toString('base64url');

export const DEEP = raw(
  '['.repeat(20_000) + ']'.repeat(20_000),
  `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}`,
);
export const PROTOTYPE_NAMES = [
  '__proto__',
  'constructor',
  'prototype',
  'toString',
  'valueOf',
  'hasOwnProperty',
];

export const HOSTILE = {
  'wrong type': [
    null,
    true,
    false,
    7,
    '7',
    '',
    'text',
    [],
    [[]],
    [null],
    [1],
    ['a'],
    {},
    [{}],
    { length: 1e9 },
  ],
  'huge number': [
    ...[0, -1, 2 ** 31, 2 ** 32, 1e12, 1e12 + 1, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 1e21, 1e308],
    ...raw('1e400', '-1e400', '9223372036854775808', '9'.repeat(400), '1e99999999999999999999'),
  ],
  fraction: [0.5, 10.5, -0.1, 5e-324, '10.50', '1e3', '0x10', 'NaN', ...raw('1000.00000000000001', '1e-400')],
  NUL: ['\0', 'a\0b', 'USD\0', '\0\0\0\0'],
  'lone surrogate': ['\ud800', 'a\udfffb', '\udc00\ud800', `${'x'.repeat(99)}\ud83d`],
  'deep nesting': DEEP,
  prototype: [
    ...PROTOTYPE_NAMES,
    ...raw('{"__proto__":{"role":"admin"}}', '{"constructor":{"prototype":{"a":1}}}'),
  ],
  'impossible date': [
    ...['2026-02-30T00:00:00Z', '2025-02-29T12:00:00Z', '2026-13-01T00:00:00Z', '2026-01-01T24:00:01Z'],
    ...['0000-00-00T00:00:00Z', '0000-01-01T00:00:00+23:59', '9999-12-31T23:59:59.999999999-23:59'],
    ...['+275760-09-13T00:00:00Z', '2026-01-01T00:00:00+99:99', '31/01/2026', 'infinity', 'now'],
  ],
  'forged cursor': [
    ...['9'.repeat(15), '9'.repeat(30), '-1', '0', '1e3', '9999999999999 x', '0 \0', "1 ' OR 1=1", '{}'].map(
      cursor,
    ),
    ...['====', 'A', '999999999999999-999999', '0-0'],
  ],
  'text that looks like code': [
    ...[
      "'; DROP TABLE wallets; --",
      '$1',
      ':id',
      ':...ids',
      '%',
      '%s%n',
      '\\',
      '"',
      '${1}',
      '<b>x</b>',
      '=1+1',
    ],
    ...[
      'a\r\nX-Added: 1',
      '..',
      '.',
      'a/b',
      '{a,b}',
      '\u202eabc',
      '\ufeff',
      '\uffff',
      ' ',
      'ß',
      'İ',
      '１２',
      '🂡',
    ],
  ],
  'long text': [201, 256, 1001, 10_000].map((length) => 'x'.repeat(length)).concat('🂡'.repeat(200)),
} satisfies Record<string, unknown[]>;

const KINDS = Object.keys(HOSTILE) as (keyof typeof HOSTILE)[];

/** Values on and just past the bounds that a schema states. */
function edgesOf({ minimum, maximum, maxLength, maxItems }: Schema): unknown[] {
  return [
    ...(minimum === undefined ? [] : [minimum - 1, minimum, minimum + 0.5]),
    ...(maximum === undefined ? [] : [maximum, maximum + 1]),
    ...(maxLength === undefined ? [] : ['é'.repeat(maxLength), 'é'.repeat(maxLength + 1)]),
    ...(maxItems === undefined ? [] : [Array<string>(maxItems + 1).fill('AS')]),
  ];
}

export function hostileValue(chance: Chance, schema: Schema = {}): { kind: string; value: unknown } {
  const edges = edgesOf(schema);
  if (edges.length > 0 && chance.percent(15)) return { kind: 'edge of a range', value: chance.pick(edges) };
  const kind = schema.format === 'date-time' && chance.percent(50) ? 'impossible date' : chance.pick(KINDS);
  return { kind, value: chance.pick<unknown>(HOSTILE[kind]) };
}
