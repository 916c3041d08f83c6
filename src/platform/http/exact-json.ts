/** JSON in which a `bigint` is a number, with every digit. */
export function exactJson(value: unknown): string {
  // No stored text can hold a NUL.
  const marked = JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? `\0${item}` : item));
  return marked.replace(/"\\u0000(-?\d+)"/g, '$1');
}
