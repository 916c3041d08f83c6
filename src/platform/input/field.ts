import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { ValidateBy, ValidateIf, ValidateNested } from 'class-validator';

/** A kind of input value: how it is documented, forgiven and checked, in one place. */
export interface Kind {
  schema: Record<string, unknown>;
  /** Turns a forgivable form into the clean one, and leaves all else for `validate` to refuse. */
  normalise?: (value: unknown, fromQuery: boolean) => unknown;
  /** Null for a good value; else what the value must be, to follow the field's name. */
  validate: (value: unknown) => string | null;
  /** For an object, or a list of objects: their class. */
  nested?: Type<object>;
}

export interface FieldOptions {
  about: string;
  example?: unknown;
  optional?: boolean;
  /** Whether `null` is a value of its own. */
  nullable?: boolean;
  default?: unknown;
}

export type FieldSpec = FieldOptions & { kind: Kind };

const FIELDS = Symbol('fields');

export function fieldsOf(type: Type<object>): ReadonlyMap<string, FieldSpec> | undefined {
  return (type.prototype as { [FIELDS]?: Map<string, FieldSpec> })[FIELDS];
}

/** Declares a field of a body or a query, to class-validator and to the OpenAPI document alike. */
export function Field(kind: Kind, options: FieldOptions): PropertyDecorator {
  return (prototype, property) => {
    const name = String(property);
    const holder = prototype as { [FIELDS]?: Map<string, FieldSpec> };
    holder[FIELDS] = new Map(holder[FIELDS]).set(name, { ...options, kind });

    const { about: description, optional, nullable, ...rest } = options;
    ApiProperty({
      ...kind.schema,
      ...rest,
      description,
      nullable,
      required: !optional,
    })(prototype, property);

    const validate = (value: unknown) =>
      value === undefined ? `is required, and ${kind.validate(value)}` : kind.validate(value);
    if (optional)
      ValidateIf((_, value) => value !== undefined && !(nullable && value === null))(prototype, property);
    ValidateBy({
      name: 'field',
      validator: {
        validate: (value) => validate(value) === null,
        defaultMessage: (args) => `${name} ${validate(args?.value)}.`,
      },
    })(prototype, property);
    if (kind.nested) ValidateNested()(prototype, property);
  };
}

/** Marks the body of a PATCH, in which `null` does not stand for an absent field. */
export abstract class Patch {}
