import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { isObject, type JsonSchema } from '../../core/shapes';
import { VERSION } from '../version';

const DESCRIPTION = `Blackjack as a service. Money is an integer in the currency's smallest unit, times are RFC 3339 in UTC, and errors are RFC 9457 problems with a stable \`code\`.

A 2xx answer means that the change is committed; a refusal changes nothing. Send an \`Idempotency-Key\` with each POST, PUT, PATCH or DELETE, and it is safe to send again.

To play a round, make a table (\`POST /v1/tables\`) and a player (\`POST /v1/players\`) with an admin key, deposit (\`POST /v1/players/{id}/transfers\`), and open a session (\`POST /v1/sessions\`). With the session's \`token\`, bet (\`POST /v1/sessions/{id}/rounds\`), and answer each of the round's \`decisions\` (\`POST /v1/rounds/{id}/actions\`) until it is \`settled\`.

Clients must tolerate new fields, event types, enum values and error codes: later versions add them, and remove none.`;

// It has no example, since tools would send that one value with every request.
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description:
    'Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};
const REPLAYED = {
  description: '`true` when this is the stored answer to an earlier request.',
  schema: { type: 'string' },
};

interface OperationObject {
  parameters?: JsonSchema[];
  requestBody?: Body;
  responses: Record<string, Body & { headers?: JsonSchema }>;
}

interface Body {
  content?: Record<string, { schema?: JsonSchema; example?: unknown; examples?: unknown }>;
}

export interface DocumentParts {
  tags: Record<string, string>;
  /** Schemas that are not made from a class. */
  schemas: Record<string, JsonSchema>;
}

export function buildDocument(app: INestApplication, parts: DocumentParts): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Pitboss')
    .setVersion(VERSION)
    .setDescription(DESCRIPTION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/')
    .addSecurity('bearer', {
      type: 'http',
      scheme: 'bearer',
      description: "A key's secret, or a session token.",
    })
    .addSecurity('streamToken', {
      type: 'apiKey',
      in: 'query',
      name: 'streamToken',
      description: "Opens its session's stream, and nothing else.",
    });
  for (const [name, description] of Object.entries(parts.tags)) builder.addTag(name, description);
  const document = SwaggerModule.createDocument(app, builder.build(), { autoTagControllers: false });
  const schemas = Object.assign(document.components?.schemas ?? {}, structuredClone(parts.schemas)) as Record<
    string,
    JsonSchema
  >;

  spellNulls(document);
  for (const methods of Object.values(document.paths)) {
    for (const [method, operation] of Object.entries(methods))
      complete(method, operation as OperationObject, schemas);
  }
  return document;
}

/** Adds what every operation of a kind has, so that no controller repeats it. */
function complete(method: string, operation: OperationObject, schemas: Record<string, JsonSchema>): void {
  if (method !== 'get') {
    (operation.parameters ??= []).push(IDEMPOTENCY_KEY);
    for (const [status, response] of Object.entries(operation.responses)) {
      if (status.startsWith('2')) response.headers = { ...response.headers, 'Idempotent-Replayed': REPLAYED };
    }
  }
  for (const body of [operation.requestBody, ...Object.values(operation.responses)]) {
    for (const media of Object.values(body?.content ?? {})) {
      if (!media.examples && media.schema) media.example ??= exampleOf(media.schema, schemas, 0);
    }
  }
}

/** Puts an example together from those of the fields. An optional field without one is left out. */
function exampleOf(schema: JsonSchema, schemas: Record<string, JsonSchema>, depth: number): unknown {
  const inner = (part: unknown) =>
    isObject(part) && depth < 20 ? exampleOf(part, schemas, depth + 1) : undefined;
  const first = (parts: unknown) => (Array.isArray(parts) ? (parts[0] as unknown) : undefined);
  if (schema.example !== undefined) return schema.example;
  if (Array.isArray(schema.examples)) return first(schema.examples);
  if (typeof schema.$ref === 'string') return inner(schemas[schema.$ref.split('/').pop() ?? '']);
  if (schema.items) {
    const item = inner(schema.items);
    return item === undefined ? undefined : [item];
  }
  if (isObject(schema.properties)) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, inner(field)]);
    return Object.fromEntries(fields.filter(([, example]) => example !== undefined));
  }
  return inner(first(schema.allOf ?? schema.oneOf ?? schema.anyOf));
}

/** OpenAPI 3.1 has no `nullable`: null is a type. */
function spellNulls(node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  Object.values(node).forEach(spellNulls);
  const schema = node as JsonSchema;
  if (schema.nullable === true) {
    if (Array.isArray(schema.allOf)) {
      schema.oneOf = [...(schema.allOf as JsonSchema[]), { type: 'null' }];
      delete schema.allOf;
      delete schema.type;
    } else schema.type = [schema.type, 'null'];
  }
  delete schema.nullable;
  const values = schema.enum as unknown[] | undefined;
  if (Array.isArray(schema.type) && Array.isArray(values) && !values.includes(null))
    schema.enum = [...values, null];
}
