import { choice, refTo, schemaOf, type Definition, type Fields, type JsonSchema } from '../../core/shapes';

interface Union {
  name: string;
  description: string;
  /** `card_dealt` with the suffix `Event` gives the schema `CardDealtEvent`. */
  suffix: string;
  /** The fields that every type has. */
  common: Fields;
}

/** A schema for each definition, and one for any of them, told apart by `type`. */
export function unionSchemas(
  definitions: Record<string, Definition>,
  { name, description, suffix, common }: Union,
): Record<string, JsonSchema> {
  const schemas: Record<string, JsonSchema> = {};
  for (const [type, { about, fields }] of Object.entries(definitions)) {
    schemas[schemaName(type, suffix)] = {
      type: 'object',
      description: about,
      ...schemaOf({ ...common, type: choice([type]), ...fields }),
    };
  }
  return { ...schemas, [name]: { description, ...oneByType(schemaNames(definitions, suffix)) } };
}

/** The name of each type's schema. */
export function schemaNames(definitions: Record<string, Definition>, suffix: string): Record<string, string> {
  return Object.fromEntries(Object.keys(definitions).map((type) => [type, schemaName(type, suffix)]));
}

export function oneByType(names: Record<string, string>): JsonSchema {
  const mapping = Object.fromEntries(Object.entries(names).map(([type, name]) => [type, refTo(name).$ref]));
  return { oneOf: Object.values(names).map(refTo), discriminator: { propertyName: 'type', mapping } };
}

function schemaName(type: string, suffix: string): string {
  return type.replace(/(?:^|[_.])(.)/g, (_, letter: string) => letter.toUpperCase()) + suffix;
}
