import type { Contract, Operation, Schema } from '../support/contract';
import type { Scene } from './scene';
import { escaped, type Draft } from './wire';

/** A place in a request's body that the document declares. */
export interface Slot {
  at: (string | number)[];
  schema: Schema;
  required: boolean;
}

type Holder = Record<string | number, unknown>;

/** Makes good requests from the OpenAPI document, with the scene's ids in place of its examples. */
export class CleanRequests {
  constructor(
    readonly contract: Contract,
    readonly scene: Scene,
  ) {}

  draft(operation: Operation): Draft {
    const { method, path: route, operationId, parameters = [] } = operation;
    const { secrets, ids, special } = this.scene;
    const [role] = operation['x-roles'];
    const secret = (role === 'player' && special[operationId]?.token) || (role && secrets[role]);
    const draft: Draft = {
      method,
      route,
      path: {},
      query: [],
      headers: { authorization: secret && `Bearer ${secret}` },
    };
    for (const { name, in: place, schema } of parameters.filter(({ required }) => required)) {
      const id =
        special[operationId]?.id ?? ids[new RegExp(`([\\w-]+)/\\{${name}\\}`).exec(route)?.[1] ?? ''];
      if (place === 'path') draft.path[name] = id ?? escaped(String(this.sample(schema, name)));
      if (place === 'query') draft.query.push([name, escaped(String(this.sample(schema, name)))]);
    }
    const body = this.bodySchema(operation);
    if (body) draft.body = { ...(this.sample(body) as object), ...special[operationId]?.body };
    return draft;
  }

  slots(operation: Operation): Slot[] {
    const within = (outer: Schema, at: Slot['at']): Slot[] => {
      const { properties = {}, required = [], items } = this.plain(outer);
      const inner: [string | number, Schema][] = items ? [[0, items]] : Object.entries(properties);
      return inner.flatMap(([name, schema]) => [
        {
          at: [...at, name],
          schema: this.plain(schema),
          required: typeof name === 'number' || required.includes(name),
        },
        ...within(schema, [...at, name]),
      ]);
    };
    return within(this.bodySchema(operation) ?? {}, []);
  }

  /** A good value, with only the fields that are required. */
  sample(given: Schema, name: string | number = ''): unknown {
    const schema = this.plain(given);
    const { properties, required = [], items } = schema;
    if (schema.format === 'date-time') return '2026-01-31T18:00:00Z';
    if (name in this.scene.fields) return structuredClone(this.scene.fields[name]);
    if (properties)
      return Object.fromEntries(
        required.map((field) => [field, this.sample(properties[field] ?? {}, field)]),
      );
    if (schema.example !== undefined) return structuredClone(schema.example);
    if (items) return [this.sample(items)];
    return schema.enum?.[0] ?? schema.minimum ?? (schema.type === 'boolean' ? true : 'sample');
  }

  /** Sets a slot of the draft's body, and first fills in whatever should hold it. */
  put(operation: Operation, draft: Draft, at: Slot['at'], value: unknown): void {
    let holder = draft.body as Holder;
    at.slice(0, -1).forEach((name, depth) => {
      const outer = this.slots(operation).find((slot) => slot.at.join() === at.slice(0, depth + 1).join());
      holder = (holder[name] ??= this.sample(outer?.schema ?? {}, name)) as Holder;
    });
    // Defined, not assigned, so that __proto__ is a name like any other.
    Object.defineProperty(holder, at.at(-1) ?? '', {
      value,
      enumerable: true,
      configurable: true,
      writable: true,
    });
  }

  private bodySchema({ requestBody }: Operation): Schema | undefined {
    return requestBody?.content?.['application/json']?.schema;
  }

  private plain(schema: Schema): Schema {
    return this.contract.resolve(schema.allOf?.[0] ?? schema);
  }
}
