import { gzipSync } from 'node:zlib';
import type { Chance } from '../support/chance';
import { hostileValue, PROTOTYPE_NAMES, toJson } from './hostile-values';

export interface Damaged {
  kind: string;
  where: string;
  bytes: Buffer;
  /** Nothing that is signed was changed. */
  mayPass?: boolean;
}

type Holder = Record<string, unknown>;

const linesOf = (text: string) => text.trim().split('\n');

/** What editors, shells and `jq` do to a file. None of it may change the verdict. */
export const RESAVINGS: Record<string, (text: string) => Buffer> = {
  'as it came': (text) => Buffer.from(text),
  gzipped: (text) => gzipSync(text),
  'with a byte-order mark and CRLF': (text) => Buffer.from(`\ufeff${linesOf(text).join('\r\n')}\r\n\r\n`),
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  indented: (text) =>
    Buffer.from(
      linesOf(text)
        .map((line) => JSON.stringify(JSON.parse(line), null, 2))
        .join('\n'),
    ),
};

function changeValue(text: string, chance: Chance): Damaged {
  const lines = linesOf(text);
  const line = chance.between(0, lines.length - 1);
  const root = JSON.parse(lines[line] ?? '') as Holder;
  const places: [Holder, string, string[]][] = [];
  const walk = (holder: Holder, outer: string[]) => {
    for (const [name, value] of Object.entries(holder)) {
      places.push([holder, name, outer]);
      if (typeof value === 'object' && value !== null) walk(value as Holder, [...outer, name]);
    }
  };
  walk(root, []);
  // Most places lie deep inside a record, so a depth is picked first.
  const depth = chance.pick([...new Set(places.map(([, , outer]) => outer.length))]);
  const [holder, own, outer] = chance.pick(places.filter((place) => place[2].length === depth));
  const added = !Array.isArray(holder) && chance.percent(10);
  const name = added ? chance.pick(PROTOTYPE_NAMES) : own;
  const { kind, value } =
    !added && chance.percent(10) ? { kind: 'missing field', value: undefined } : hostileValue(chance);
  // What is signed is a number's value as a double (RFC 8785), so 1e-400 is another spelling of 0.
  const same = !added && (toJson(value) === toJson(holder[name]) || Number(toJson(value)) === holder[name]);
  Object.defineProperty(holder, name, { value, enumerable: true });
  lines[line] = toJson(root);
  // A receipt may lack what the server adds to it later, and an envelope may gain fields.
  const emptied = ['null', '[]', undefined].includes(toJson(value)) && depth <= 1;
  const isSigned = outer.includes('record') || outer.includes('checkpoint');
  return {
    kind,
    where: `line ${line + 1}, /${[...outer, name].join('/')} = ${toJson(value)?.slice(0, 40)}`,
    bytes: Buffer.from(lines.join('\n')),
    mayPass: same || (!isSigned && (added || emptied)),
  };
}

function changeBytes(text: string, chance: Chance): Damaged {
  const gzipped = chance.percent(25);
  const bytes = gzipped ? gzipSync(text) : Buffer.from(text.trim());
  // The start of a gzip file holds a time and the name of a system, which nothing checks.
  const at = chance.between(gzipped ? 10 : 0, bytes.length - 1);
  const where = `byte ${at}${gzipped ? ' of its gzip' : ''}`;
  if (chance.percent(40)) return { kind: 'cut off', where, bytes: bytes.subarray(0, at) };
  const wasSpace = bytes[at] === 0x0a;
  bytes.writeUInt8(bytes.readUInt8(at) ^ (1 << chance.between(0, 7)), at);
  return { kind: 'flipped bit', where, bytes, mayPass: gzipped || wasSpace };
}

function changeLines(text: string, chance: Chance): Damaged {
  const lines = linesOf(text);
  const at = chance.between(0, lines.length - 1);
  const [line = ''] = lines.splice(at, 1);
  const kind = chance.pick(['line dropped', 'line repeated', 'line replaced']);
  if (kind === 'line repeated') lines.splice(at, 0, line, line);
  if (kind === 'line replaced') lines.splice(at, 0, toJson(hostileValue(chance).value));
  return { kind, where: `line ${at + 1}`, bytes: Buffer.from(lines.join('\n')) };
}

export function damage(text: string, chance: Chance): Damaged {
  return chance.pick([changeValue, changeValue, changeValue, changeBytes, changeLines])(text, chance);
}
