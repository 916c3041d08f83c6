import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';

export type Schema = Record<string, unknown>;

/** Schemas for what answers hold, each with the example that the document shows. */
export const schema = {
  text: (example: string): Schema => ({ type: 'string', example }),
  id: (prefix: string): Schema => schema.text(`${prefix}_3rKx9QaV7mT2cLw8d`),
  whole: (example: number): Schema => ({ type: 'integer', example }),
  number: (example: number): Schema => ({ type: 'number', example }),
  money: (example: number): Schema => ({ type: 'integer', format: 'int64', example }),
  flag: (example: boolean): Schema => ({ type: 'boolean', example }),
  time: (): Schema => ({ type: 'string', format: 'date-time', example: '2026-01-31T18:00:00.000Z' }),
  hash: (): Schema => schema.text('9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20'),
  choice: (values: readonly string[], example = values[0]): Schema => ({
    type: 'string',
    enum: values,
    example,
  }),
  object: (type: Type<object>): Schema => ({ type }),
  listOf: (item: Schema): Schema =>
    typeof item.type === 'function' ? { type: [item.type] } : { type: 'array', items: item },
  orNull: (schema: Schema): Schema => ({ ...schema, nullable: true }),
  /** For a field that only some callers get. */
  optional: (schema: Schema): Schema => ({ ...schema, required: false }),
};

/** Declares a field of an answer. */
export function ResponseField(schema: Schema, description?: string): PropertyDecorator {
  return ApiProperty({ ...schema, description });
}
