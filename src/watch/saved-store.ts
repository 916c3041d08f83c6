import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { Listing, Lookup, Store } from '../core/verify/store';
import { CannotWatch, damaged } from './errors';
import { levelAt, type Level, type Write } from './level';

/** `live` entries are all read at the start. `past` ones are read when they are asked for. */
type Section = 'live' | 'past';

/** Written with every save. Each sum is the XOR of a section's digests, so an entry that is lost or old shows. */
interface Seal extends Record<Section, bigint> {
  version: string;
}

interface Entry {
  /** Undefined if there is none. */
  value: unknown;
  /** Of what is saved; 0 for nothing. */
  digest: bigint;
}

const SEAL = 'seal';
const DIGEST_BYTES = 8;

const digestOf = (key: string, body: Buffer) =>
  createHash('sha256').update(`${key}\0`).update(body).digest().subarray(0, DIGEST_BYTES);

function encode(key: string, value: unknown): Buffer {
  const body = serialize(value);
  return Buffer.concat([digestOf(key, body), body]);
}

/** The verifier's store on disk. A save writes only what was touched since the last one. */
export class SavedStore implements Store {
  private readonly live = new Map<string, Map<string, Entry>>();
  private readonly touched = new Map<string, Entry>();
  private readonly values = new Set<string>();
  private seal: Seal;

  private constructor(
    private readonly path: string,
    private readonly level: Level,
    version: string,
  ) {
    this.seal = { version, live: 0n, past: 0n };
  }

  /** What another `version` has saved is dropped, since its shape and its checks may differ. */
  static async open(path: string, version: string): Promise<SavedStore> {
    const store = new SavedStore(path, levelAt(path), version);
    try {
      await store.level.open();
      await store.load();
      return store;
    } catch (error) {
      await store.close();
      throw store.explain(error);
    }
  }

  value<Value extends object>(name: string, initial: Value): Value {
    this.values.add(name);
    return (this.liveEntry('value', name).value ??= initial) as Value;
  }

  listing<Value>(name: string): Listing<Value> {
    return {
      ...accessTo<Value>((key) => this.liveEntry(name, key)),
      values: () =>
        [...this.part(name).values()].flatMap(({ value }) => (value === undefined ? [] : [value as Value])),
    };
  }

  lookup<Value>(name: string, kind?: { prototype: Value }): Lookup<Value> {
    return accessTo((key) => {
      const fullKey = `past:${name}:${key}`;
      let entry = this.touched.get(fullKey);
      if (entry) return entry;
      this.touched.set(fullKey, (entry = this.read(fullKey)));
      if (kind && entry.value) Object.setPrototypeOf(entry.value, kind.prototype as object);
      return entry;
    });
  }

  /** Afterwards, what `get` gave out must be asked for again. */
  async save(): Promise<void> {
    // Their holders change them without asking again.
    for (const name of this.values) this.liveEntry('value', name);
    const writes: Write[] = [];
    for (const [key, entry] of this.touched) {
      const [section, name, ownKey] = partsOf(key);
      const value = entry.value === undefined ? null : encode(key, entry.value);
      if (!value && section === 'live') this.part(name).delete(ownKey);
      const digest = value?.readBigUInt64BE() ?? 0n;
      if (digest === entry.digest) continue;
      this.seal[section] ^= entry.digest ^ digest;
      entry.digest = digest;
      writes.push(value ? { type: 'put', key, value } : { type: 'del', key });
    }
    this.touched.clear();
    if (writes.length === 0) return;
    await this.level.batch([...writes, { type: 'put', key: SEAL, value: encode(SEAL, this.seal) }]);
  }

  /** Reads all that is saved. A wallet that the disk has lost would else look like one that the house made up. */
  async checkWhole(): Promise<void> {
    try {
      await this.readSection('past');
    } catch (error) {
      throw this.explain(error);
    }
  }

  close(): Promise<void> {
    return this.level.close();
  }

  private async load(): Promise<void> {
    const seal = this.read(SEAL).value as Seal | undefined;
    if (seal?.version !== this.seal.version) {
      // The seal goes first, so that a start after a crash here clears the rest.
      await this.level.batch([{ type: 'del', key: SEAL }]);
      return this.level.clear();
    }
    this.seal = seal;
    await this.readSection('live', (key, entry) => {
      const [, name, ownKey] = partsOf(key);
      this.part(name).set(ownKey, entry);
    });
  }

  private async readSection(section: Section, take?: (key: string, entry: Entry) => void): Promise<void> {
    let sum = 0n;
    for await (const [key, bytes] of this.level.iterator({ gt: `${section}:`, lt: `${section};` })) {
      const entry = this.decode(key, bytes);
      sum ^= entry.digest;
      take?.(key, entry);
    }
    if (sum !== this.seal[section]) throw this.damaged('entries are missing or out of date');
  }

  private read(key: string): Entry {
    try {
      const bytes = this.level.getSync(key);
      return bytes ? this.decode(key, bytes) : { value: undefined, digest: 0n };
    } catch (error) {
      throw this.explain(error);
    }
  }

  private decode(key: string, bytes: Buffer): Entry {
    const body = bytes.subarray(DIGEST_BYTES);
    if (!digestOf(key, body).equals(bytes.subarray(0, DIGEST_BYTES)))
      throw this.damaged('an entry has changed since it was saved');
    return { value: deserialize(body), digest: bytes.readBigUInt64BE() };
  }

  private part(name: string): Map<string, Entry> {
    let part = this.live.get(name);
    if (!part) this.live.set(name, (part = new Map<string, Entry>()));
    return part;
  }

  private liveEntry(name: string, key: string): Entry {
    const part = this.part(name);
    let entry = part.get(key);
    if (!entry) part.set(key, (entry = { value: undefined, digest: 0n }));
    this.touched.set(`live:${name}:${key}`, entry);
    return entry;
  }

  private explain(error: unknown): CannotWatch {
    if (error instanceof CannotWatch) return error;
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (code === 'LEVEL_LOCKED')
      return new CannotWatch(
        `Another pitboss watch is using ${this.path}. Stop it, or give another --state.`,
      );
    if (/permission denied|read-only|no space/i.test(message))
      return new CannotWatch(`Cannot write to ${this.path}: ${message}`);
    return this.damaged(message);
  }

  damaged(how: string): CannotWatch {
    return damaged(this.path, how, 'Delete it and start again: it is made anew from the records beside it.');
  }
}

function accessTo<Value>(entryOf: (key: string) => Entry): Lookup<Value> {
  return {
    get: (key) => entryOf(key).value as Value | undefined,
    set: (key, value) => void (entryOf(key).value = value),
    delete: (key) => void (entryOf(key).value = undefined),
  };
}

function partsOf(fullKey: string): [Section, name: string, key: string] {
  const [section, name = '', ...key] = fullKey.split(':');
  return [section as Section, name, key.join(':')];
}
