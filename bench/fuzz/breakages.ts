import { gzipSync } from 'node:zlib';
import type { Chance } from '../support/chance';
import type { Operation, Schema } from '../support/contract';
import type { CleanRequests } from './clean-requests';
import { DEEP, HOSTILE, hostileValue, PROTOTYPE_NAMES, RawJson, toJson } from './hostile-values';
import { escaped, type Draft } from './wire';

/** A loop that pages sends these before it has a value for them. */
const MAY_BE_EMPTY = ['cursor', 'after', 'types'];

export interface Broken {
  kind: string;
  /** The document, or a forgiving form, allows it; so it may succeed. */
  mayPass?: boolean;
  /** It is refused before any route is chosen, or before all of it has been read. */
  belowRoutes?: boolean;
}

interface Target {
  operation: Operation;
  draft: Draft;
  clean: CleanRequests;
  chance: Chance;
}

/** Changes the draft; or returns null, and leaves it alone, if the route has nothing of the kind to break. */
type Breakage = (target: Target) => Broken | null;

const asText = (value: unknown) => (typeof value === 'string' ? value : toJson(value).slice(0, 4000));

function allows(clean: CleanRequests, schema: Schema, value: unknown): boolean {
  const { contract } = clean;
  if (value instanceof RawJson) return false;
  // The odds take a card's rank as a number too.
  if (typeof value === 'number' && schema.pattern?.endsWith('[SHDC]?$'))
    return allows(clean, schema, String(value));
  if (typeof value !== 'string') return contract.faultOf(schema, value) === null;
  if (value.includes('\0') || !value.isWellFormed()) return false;
  const forms = [value, value.trim(), value.trim().toLowerCase(), value.trim().toUpperCase()];
  return forms.some((form) => contract.faultOf(schema, form) === null);
}

const field: Breakage = ({ operation, draft, clean, chance }) => {
  const slots = clean.slots(operation);
  if (slots.length === 0) return null;
  const { at, schema, required } = chance.pick(slots);
  const { kind, value } = hostileValue(chance, schema);
  clean.put(operation, draft, at, value);
  return {
    kind,
    mayPass: allows(clean, schema, value) || (value === null && !required && draft.method !== 'patch'),
  };
};

const missingField: Breakage = ({ operation, draft, clean, chance }) => {
  const slots = clean.slots(operation).filter(({ required, at }) => required && at.at(-1) !== 0);
  if (slots.length === 0) return null;
  clean.put(operation, draft, chance.pick(slots).at, undefined);
  return { kind: 'missing field' };
};

const unknownField: Breakage = ({ operation, draft, clean, chance }) => {
  if (draft.body === undefined) return null;
  const objects = clean.slots(operation).filter(({ schema }) => schema.properties);
  const name = chance.pick([
    ...PROTOTYPE_NAMES,
    ...HOSTILE.NUL,
    ...HOSTILE['lone surrogate'],
    '',
    '~/',
    'operatorId',
  ]);
  const value = chance.percent(50) ? { role: 'admin' } : (hostileValue(chance).value ?? 1);
  clean.put(operation, draft, [...chance.pick([[], ...objects.map(({ at }) => at)]), name], value);
  return { kind: PROTOTYPE_NAMES.includes(name) ? 'prototype' : 'unknown field' };
};

const wholeBody: Breakage = ({ draft, chance }) => {
  if (draft.body === undefined) return null;
  const json = toJson(draft.body);
  const cutAt = chance.between(1, json.length - 1);
  const [head, tail] = [json.slice(0, cutAt), json.slice(cutAt)];
  draft.body = chance.pick<() => unknown>([
    () => Buffer.from(head),
    () => Buffer.from(`${head}\0${tail}`),
    () => Buffer.concat([Buffer.from(head), Buffer.from([0xc0, 0xff]), Buffer.from(tail)]),
    () => Buffer.from(json + json),
    () => Buffer.from(json, 'utf16le'),
    () => gzipSync(json),
    () => chance.pick([null, 1, true, json, [draft.body], DEEP[0]]),
  ])();
  return { kind: 'malformed body' };
};

const oversized: Breakage = ({ draft, chance }) => {
  if (draft.method === 'get') return null;
  const size = chance.pick([65_537, 70_000, 300_000]);
  const body = toJson(draft.body ?? {}).padEnd(size);
  const chunked = chance.percent(30);
  if (chunked) Object.assign(draft.headers, { 'content-length': undefined, 'transfer-encoding': 'chunked' });
  draft.body = Buffer.from(chunked ? `${size.toString(16)}\r\n${body}\r\n0\r\n\r\n` : body);
  return { kind: 'oversized body', belowRoutes: true };
};

const mediaType: Breakage = ({ draft, chance }) => {
  if (draft.body === undefined) return null;
  draft.headers['content-type'] = chance.pick([
    'text/plain',
    'multipart/form-data',
    ';',
    'json',
    '__proto__',
    undefined,
  ]);
  return { kind: 'wrong media type' };
};

const parameter: Breakage = ({ operation, draft, clean, chance }) => {
  if (!operation.parameters?.length) return null;
  const { name, in: place, schema } = chance.pick(operation.parameters);
  const { kind, value } =
    name === 'cursor' && chance.percent(60)
      ? { kind: 'forged cursor', value: chance.pick(HOSTILE['forged cursor']) }
      : hostileValue(chance, schema);
  const text = asText(value);
  if (place === 'header') {
    draft.headers[name] = text.replace(/[\r\n]/g, '');
    return { kind, mayPass: !text.includes('\0'), belowRoutes: text.includes('\0') };
  }
  if (place === 'path') {
    draft.path[name] = chance.percent(5) ? chance.pick(['%', '%zz', '%c0%af']) : escaped(text) || '%20';
    return { kind, mayPass: schema.pattern !== undefined && allows(clean, schema, text) };
  }
  draft.query = draft.query.filter(([other]) => other !== name).concat([[name, escaped(text)]]);
  if (chance.percent(5)) return (draft.query.push([name, escaped(text)]), { kind: 'repeated parameter' });
  const typed = /^(\d+|true|false)$/.test(text) && allows(clean, schema, JSON.parse(text));
  return {
    kind,
    mayPass: typed || allows(clean, schema, text) || (MAY_BE_EMPTY.includes(name) && text === ''),
  };
};

const unknownParameter: Breakage = ({ draft, chance }) => {
  if (draft.method !== 'get') return null;
  const name = chance.pick([...PROTOTYPE_NAMES, '__proto__[a]', 'limit[]', '%00', '%', '']);
  const text = asText(hostileValue(chance).value);
  draft.query.push([name, escaped(text)]);
  // A URL that is not percent-encoded UTF-8 reaches no route, not even a public one.
  return { kind: 'unknown parameter', mayPass: true, belowRoutes: name === '%' || !text.isWellFormed() };
};

const credential: Breakage = ({ operation, draft, clean, chance }) => {
  const roles = operation['x-roles'];
  if (roles.length === 0) return null;
  const others = Object.entries(clean.scene.secrets).filter(([role]) => !roles.includes(role));
  const own = draft.headers.authorization ?? '';
  draft.headers.authorization = chance.pick([
    ...[undefined, '', 'Bearer', 'Bearer pbt_', 'Bearer é', "Bearer '--", `Bearer ${'x'.repeat(5000)}`],
    ...[own.slice(0, -1), `${own} x`, own.replace('Bearer', 'Basic')],
    ...others.map(([, secret]) => `Bearer ${secret}`),
  ]);
  return { kind: 'wrong credential' };
};

const framing: Breakage = ({ draft, chance }) => {
  const headers = chance.pick<Draft['headers']>([
    ...['-1', 'x', '1.5', '9'.repeat(30), '1\r\ncontent-length: 2'].map((length) => ({
      'content-length': length,
    })),
    { 'content-length': '2', 'transfer-encoding': 'chunked' },
    { 'x-padding': 'x'.repeat(20_000) },
    { 'no colon\r\nx': '1' },
  ]);
  Object.assign(draft.headers, headers);
  return { kind: 'malformed HTTP', belowRoutes: true };
};

const times = (count: number, breakage: Breakage) => Array<Breakage>(count).fill(breakage);

const BREAKAGES = [
  ...times(24, field),
  ...times(10, parameter),
  ...times(3, unknownField),
  ...times(3, wholeBody),
  ...[missingField, oversized, mediaType, unknownParameter, credential, framing],
];

/** Breaks a good request in one way. */
export function breakDraft(target: Target): Broken {
  for (;;) {
    const broken = target.chance.pick(BREAKAGES)(target);
    if (broken) return broken;
  }
}
