import { LATEST_VERSION } from '../formats/versions';
import { isObject, firstInvalidField, firstUnknownField, type Fields } from '../shapes';
import { Fault, quote } from './findings';

/** For what surrounds the signed parts of a file. Other fields are let through: a later version may add some. */
export function expectFields<Type>(
  value: unknown,
  fields: Fields,
  what: string,
  version = LATEST_VERSION,
): asserts value is Type {
  if (!isObject(value)) throw new Fault('format', `${what} is ${quote(value)}, not an object.`);
  const field = firstInvalidField(value, fields, version);
  if (field === null) return;
  const found = field in value ? `an impossible ${field}: ${quote(value[field])}` : `no ${field}`;
  throw new Fault('format', `${what} has ${found}.`);
}

/** For what is signed. A field that its version does not have could change its meaning, so it is refused. */
export function expectOnlyFields<Type>(
  value: unknown,
  fields: Fields,
  what: string,
  version: number,
): asserts value is Type {
  expectFields<Record<string, unknown>>(value, fields, what, version);
  const field = firstUnknownField(value, fields);
  if (field !== null)
    throw new Fault('format', `${what} has the field ${quote(field)}, which version ${version} lacks.`);
}
