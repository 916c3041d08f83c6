/** Text that JSON writes as it stands. */
const PLAIN = /^[ !#-[\]-~]*$/;
const MOST_KEY_ORDERS = 100;

interface KeyOrder {
  names: string[];
  /** Each name in canonical order, with the text that comes before its value. */
  members: [name: string, label: string][];
}

/** By the last key. A log has few kinds of object, and sorting the keys of each one again took most of the time. */
const keyOrders = new Map<string | undefined, KeyOrder[]>();
let keyOrderCount = 0;

/** RFC 8785, for JSON values. Every move that ends a round waits for this; a test holds it to the `canonicalize` package. */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'string') return PLAIN.test(value) ? `"${value}"` : JSON.stringify(value);
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new RangeError(`JSON cannot hold ${value}.`);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || value === null) return 'null';
  if (value instanceof Date) return JSON.stringify(value);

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

function membersOf(names: string[]): KeyOrder['members'] {
  const alike = keyOrders.get(names.at(-1)) ?? [];
  for (const order of alike) {
    if (order.names.length === names.length && order.names.every((name, index) => name === names[index]))
      return order.members;
  }
  const members = names.toSorted().map((name): [string, string] => [name, `${canonicalJson(name)}:`]);
  if (++keyOrderCount > MOST_KEY_ORDERS) {
    keyOrders.clear();
    keyOrderCount = 0;
  } else keyOrders.set(names.at(-1), [...alike, { names, members }]);
  return members;
}
