/** Text that JSON writes as it stands. */
const PLAIN = /^[ !#-[\]-~]*$/;
const MOST_SHAPES = 100;

interface Shape {
  names: string[];
  /** Each name in canonical order, with the text that comes before its value. */
  members: [name: string, label: string][];
}

/** By their last name. A log has few shapes of object, and sorting each one's names anew took most of the time. */
const shapes = new Map<string | undefined, Shape[]>();
let shapeCount = 0;

/** RFC 8785, for JSON values. Every move that ends a round waits for this; a test holds it to the `canonicalize` package. */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'string') return PLAIN.test(value) ? `"${value}"` : JSON.stringify(value);
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new RangeError(`JSON cannot hold ${value}.`);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || value === null) return 'null';

  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += (text && ',') + canonicalJson(item);
    return `[${text}]`;
  }
  for (const [name, label] of membersOf(Object.keys(value))) {
    const member = (value as Record<string, unknown>)[name];
    if (member !== undefined) text += (text && ',') + label + canonicalJson(member);
  }
  return `{${text}}`;
}

function membersOf(names: string[]): Shape['members'] {
  const alike = shapes.get(names.at(-1)) ?? [];
  for (const shape of alike) {
    if (shape.names.length === names.length && shape.names.every((name, index) => name === names[index]))
      return shape.members;
  }
  const members = names.toSorted().map((name): [string, string] => [name, `${canonicalJson(name)}:`]);
  if (++shapeCount > MOST_SHAPES) {
    shapes.clear();
    shapeCount = 0;
  } else shapes.set(names.at(-1), [...alike, { names, members }]);
  return members;
}
