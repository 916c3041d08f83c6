import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';

const METHODS = ['get', 'put', 'post', 'patch', 'delete'];

/**
 * The schema, with every object closed to fields that it does not declare. The document itself leaves
 * them open, so that clients tolerate new ones. A `part` is closed by the schema that it is a part of.
 */
function closed(schema, part = false) {
  if (typeof schema !== 'object') return schema;
  const copy = { ...schema };
  if (copy.$ref) copy.$ref = copy.$ref.replace('#/components/schemas/', 'api#/$defs/');
  if (copy.items) copy.items = closed(copy.items);
  if (copy.properties) copy.properties = mapValues(copy.properties, (field) => closed(field));
  const combiners = ['allOf', 'oneOf', 'anyOf'].filter((name) => copy[name]);
  for (const name of combiners) copy[name] = copy[name].map((member) => closed(member, true));
  if (!part && (copy.$ref || copy.properties || combiners.length > 0)) copy.unevaluatedProperties = false;
  return copy;
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
}

/** An OpenAPI document as a judge of real responses. */
export class Contract {
  readonly operations;
  private readonly ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
  private readonly validators = new Map();

  constructor(readonly document) {
    const $defs = mapValues(document.components.schemas, (schema) => closed(schema, true));
    this.ajv.addSchema({ $id: 'api', $defs });
    this.operations = Object.entries(document.paths).flatMap(([path, item]) =>
      METHODS.filter((method) => item[method]).map((method) => ({
        ...item[method],
        method,
        path,
        name: `${method.toUpperCase()} ${path}`,
        pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
      })),
    );
  }

  /** Throws unless the status is declared, the body fits, and no field of it is undeclared. */
  check(method: string, url: string, response) {
    const path = url.split('?')[0];
    const operation = this.operations.find(
      (each) => each.method === method.replace('head', 'get') && each.pattern.test(path),
    );
    const fail = (fault) => {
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
  faultOf(schema, value) {
    const key = JSON.stringify(schema);
    if (!this.validators.has(key)) this.validators.set(key, this.ajv.compile(closed(schema)));
    const validate = this.validators.get(key);
    if (validate(value)) return null;
    return validate.errors
      .map(({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`)
      .join('; ');
  }

  /** Follows a `$ref` within the document. */
  resolve(node) {
    if (!node?.$ref) return node;
    const names = node.$ref.split('/').slice(1);
    return names.reduce((parent, name) => parent[name], this.document);
  }
}
