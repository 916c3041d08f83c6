/** Entries that pile up with the history. They cannot be listed, so a saved store reads only those that are asked for. */
export interface Lookup<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

/** Entries for what is live, which are deleted when it ends. To change one, `get` it. */
export interface Listing<Value> extends Lookup<Value> {
  values(): Iterable<Readonly<Value>>;
}

/**
 * Holds all that the verifier remembers from one record to the next, so that `pitboss watch` can save it.
 * What it gives out may be changed in place. Each entry is saved by itself, as `structuredClone` would copy it:
 * it holds no function or instance, and names another entry by its key.
 */
export interface Store {
  /** One small object. */
  value<Value extends object>(name: string, initial: Value): Value;
  /** With `kind`, the entries themselves are instances of that class. */
  lookup<Value>(name: string, kind?: { prototype: Value }): Lookup<Value>;
  listing<Value>(name: string): Listing<Value>;
}

export class MemoryStore implements Store {
  private readonly parts = new Map<string, object>();

  value<Value extends object>(name: string, initial: Value): Value {
    if (!this.parts.has(name)) this.parts.set(name, initial);
    return this.parts.get(name) as Value;
  }

  lookup<Value>(name: string): Lookup<Value> {
    return this.listing(name);
  }

  listing<Value>(name: string): Listing<Value> {
    return this.value(name, new Map<string, Value>());
  }
}
