import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { hex32, id, time, type JsonSchema } from '../../core/shapes';

/** Schemas for what answers hold, each with the example that the document shows. */
export const schema = {
  text: (example: string): JsonSchema => ({ type: 'string', example }),
  id: (prefix: string): JsonSchema => id(prefix).schema,
  whole: (example: number): JsonSchema => ({ type: 'integer', example }),
  number: (example: number): JsonSchema => ({ type: 'number', example }),
  money: (example: number): JsonSchema => ({ type: 'integer', format: 'int64', example }),
  flag: (example: boolean): JsonSchema => ({ type: 'boolean', example }),
  time: (): JsonSchema => time.schema,
  hash: (): JsonSchema => hex32.schema,
  choice: (values: readonly string[], example = values[0]): JsonSchema => ({
    type: 'string',
    enum: values,
    example,
  }),
  object: (type: Type<object>): JsonSchema => ({ type }),
  listOf: (item: JsonSchema): JsonSchema =>
    typeof item.type === 'function' ? { type: [item.type] } : { type: 'array', items: item },
  orNull: (schema: JsonSchema): JsonSchema => ({ ...schema, nullable: true }),
  usuallyNull: (schema: JsonSchema): JsonSchema => ({ ...schema, nullable: true, example: null }),
  /** For a field that only some callers get. */
  optional: (schema: JsonSchema): JsonSchema => ({ ...schema, required: false }),
};

/** Declares a field of an answer. */
export function ResponseField(schema: JsonSchema, description?: string): PropertyDecorator {
  return ApiProperty({ ...schema, description });
}
