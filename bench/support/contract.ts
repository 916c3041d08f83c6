import type { ValidateFunction } from 'ajv';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';

const METHODS = ['get', 'put', 'post', 'patch', 'delete'];

export interface Schema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  enum?: unknown[];
  pattern?: string;
  format?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  example?: unknown;
  unevaluatedProperties?: boolean;
}

type Content = { $ref?: string; content?: Record<string, { schema: Schema }> };

interface Declared {
  operationId: string;
  'x-roles': string[];
  parameters?: { name: string; in: 'path' | 'query' | 'header'; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

export type Operation = Declared & { method: string; path: string; name: string; pattern: RegExp };

export interface ApiDocument {
  paths: Record<string, Record<string, Declared>>;
  components: { schemas: Record<string, Schema> };
}

export interface Answer {
  status: number;
  /** The media type, without its parameters. */
  type: string;
  text: string;
  body: unknown;
}

/**
 * The schema, with every object closed to fields that it does not declare. The document itself leaves
 * them open, so that clients tolerate new ones. A `part` is closed by the schema that it is a part of.
 */
function closed(schema: Schema, part = false): Schema {
  if (typeof schema !== 'object') return schema;
  const copy = { ...schema };
  if (copy.$ref) copy.$ref = copy.$ref.replace('#/components/schemas/', 'api#/$defs/');
  if (copy.items) copy.items = closed(copy.items);
  if (copy.properties) copy.properties = mapValues(copy.properties, (field) => closed(field));
  const combiners = (['allOf', 'oneOf', 'anyOf'] as const).filter((name) => copy[name]);
  for (const name of combiners) copy[name] = copy[name]?.map((member) => closed(member, true));
  if (!part && (copy.$ref || copy.properties || combiners.length > 0)) copy.unevaluatedProperties = false;
  return copy;
}

function mapValues(schemas: Record<string, Schema>, change: (schema: Schema) => Schema) {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema)]));
}

/** An OpenAPI document as a judge of real responses. */
export class Contract {
  readonly operations: Operation[];
  private readonly ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
  private readonly validators = new Map<string, ValidateFunction>();

  constructor(readonly document: ApiDocument) {
    const $defs = mapValues(document.components.schemas, (schema) => closed(schema, true));
    this.ajv.addSchema({ $id: 'api', $defs });
    this.operations = Object.entries(document.paths).flatMap(([path, item]) =>
      METHODS.filter((method) => item[method]).map((method) => ({
        ...(item[method] as Declared),
        method,
        path,
        name: `${method.toUpperCase()} ${path}`,
        pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
      })),
    );
  }

  /** Throws unless the status is declared, the body fits, and no field of it is undeclared. */
  check(method: string, url: string, response: Answer): void {
    const [path = ''] = url.split('?');
    const operation = this.operations.find(
      (each) => each.method === method.replace('head', 'get') && each.pattern.test(path),
    );
    const fail = (fault: string): never => {
      throw new Error(
        `${method.toUpperCase()} ${url} answered ${response.status}, ${fault}:\n${response.text}`,
      );
    };
    if (!operation) {
      if (path.startsWith('/v1/') && response.status < 400) fail('but is not in the OpenAPI document');
      return;
    }
    const declared = this.resolve(operation.responses[response.status]) ?? fail('which is not declared');
    if (method === 'head') return;
    if (!declared.content) return response.text ? fail('with a body where none is declared') : undefined;
    const { schema } = declared.content[response.type] ?? fail(`with the undeclared type ${response.type}`);
    if (!/[/+]json$/.test(response.type)) return;
    const fault = this.faultOf(schema, response.body);
    if (fault) fail(`with a body that does not fit: ${fault}`);
  }

  /** Why a value does not fit one of the document's schemas, or null if it does. */
  faultOf(schema: Schema, value: unknown): string | null {
    const key = JSON.stringify(schema);
    const validate = this.validators.get(key) ?? this.ajv.compile(closed(schema));
    this.validators.set(key, validate);
    if (validate(value)) return null;
    return (validate.errors ?? [])
      .map(({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`)
      .join('; ');
  }

  /** Follows a `$ref` within the document. */
  resolve<Node extends { $ref?: string } | undefined>(node: Node): Node {
    if (!node?.$ref) return node;
    const names = node.$ref.split('/').slice(1);
    return names.reduce<unknown>(
      (parent, name) => (parent as Record<string, unknown>)[name],
      this.document,
    ) as Node;
  }
}
