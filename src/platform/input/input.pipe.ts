import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { onceFor } from '../../core/once-for';
import { isObject } from '../../core/shapes';
import { Problem, type FieldError } from '../problems/problem';
import { fieldsOf, Patch } from './field';

interface Reading {
  fromQuery: boolean;
  nullIsAbsent: boolean;
  errors: FieldError[];
}

// class-validator would search all classes for inherited rules on every request. Here it is always asked with no groups.
const storage = getMetadataStorage();
const searchRules = storage.getTargetValidationMetadatas.bind(storage);
storage.getTargetValidationMetadatas = onceFor((type) => searchRules(type, '', false, false));

/** Reads every body and query into its class: forgives what is unambiguous, and names each field that is wrong. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'param' && typeof value === 'string') {
      // PostgreSQL refuses a NUL even in a comparison.
      if (value.includes('\0')) throw Problem.notFound('resource');
      return value.trim();
    }
    const input = metatype as Type<object> | undefined;
    if ((type !== 'body' && type !== 'query') || !input || !fieldsOf(input)) return value;
    return readInput(input, value === undefined ? {} : value, type === 'query');
  }
}

export function readInput<Input extends object>(type: Type<Input>, value: unknown, fromQuery = false): Input {
  if (!isObject(value)) throw Problem.invalid('', 'The body must be a JSON object.');
  const reading: Reading = { fromQuery, nullIsAbsent: !(type.prototype instanceof Patch), errors: [] };
  const input = build(type, value, '', reading);
  collect(validateSync(input, { stopAtFirstError: true }), '', reading.errors);
  if (reading.errors.length > 0) throw Problem.invalidFields(reading.errors);
  return input;
}

/** Copies declared fields only, so it goes no deeper than the classes do, and `__proto__` is just an unknown name. */
function build<Input extends object>(
  type: Type<Input>,
  given: Record<string, unknown>,
  pointer: string,
  reading: Reading,
): Input {
  const fields = fieldsOf(type);
  const input = new type() as Record<string, unknown>;
  for (const [name, value] of Object.entries(given)) {
    const field = fields?.get(name);
    if (!field) {
      reading.errors.push(unknownField(name, pointer, [...(fields?.keys() ?? [])]));
      continue;
    }
    const absent = reading.fromQuery
      ? value === '' && name === 'cursor'
      : value === null && reading.nullIsAbsent;
    if (absent) continue;
    const { normalise, nested } = field.kind;
    const inner = (item: unknown, at: string) =>
      nested && isObject(item) ? build(nested, item, at, reading) : item;
    if (!nested) input[name] = normalise ? normalise(value, reading.fromQuery) : value;
    else if (Array.isArray(value))
      input[name] = value.map((item, index) => inner(item, `${pointer}/${name}/${index}`));
    else input[name] = inner(value, `${pointer}/${name}`);
  }
  return input as Input;
}

function unknownField(name: string, pointer: string, known: string[]): FieldError {
  const shown = name.slice(0, 100).toWellFormed();
  return {
    pointer: `${pointer}/${shown.replaceAll('~', '~0').replaceAll('/', '~1')}`,
    detail: `${JSON.stringify(shown)} is not a field here; remove it, or use one of ${known.join(', ')}.`,
  };
}

function collect(errors: ValidationError[], pointer: string, into: FieldError[]): void {
  for (const { property, constraints, children } of errors) {
    const detail = constraints?.field;
    if (detail) into.push({ pointer: `${pointer}/${property}`, detail });
    else collect(children ?? [], `${pointer}/${property}`, into);
  }
}
