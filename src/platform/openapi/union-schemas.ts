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
  const nameOf = (type: string) =>
    type.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase()) + suffix;
  const schemas: Record<string, JsonSchema> = {};
  for (const [type, { about, fields }] of Object.entries(definitions)) {
    schemas[nameOf(type)] = {
      type: 'object',
      description: about,
      ...schemaOf({ ...common, type: choice([type]), ...fields }),
    };
  }
  const types = Object.keys(definitions);
  const mapping = Object.fromEntries(types.map((type) => [type, refTo(nameOf(type)).$ref]));
  const oneOf = types.map((type) => refTo(nameOf(type)));
  return { ...schemas, [name]: { description, oneOf, discriminator: { propertyName: 'type', mapping } } };
}
