/**
 * `{ ...base, ...fields }`, for the hot path. Where a spread is followed by a new name, V8 makes a hidden class for that
 * one object, and all code that reads such objects is slowed.
 */
export function withFields<Base extends object, Fields extends object>(
  base: Base,
  fields: Fields,
): Omit<Base, keyof Fields> & Fields {
  return Object.assign({}, base, fields);
}
