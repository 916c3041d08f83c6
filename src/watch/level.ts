import { CannotWatch } from './errors';

export type Write = { type: 'put'; key: string; value: Buffer } | { type: 'del'; key: string };

/** What is used of `classic-level`. That is optional, since the server runs where it cannot be built. */
export interface Level {
  open(): Promise<void>;
  close(): Promise<void>;
  clear(): Promise<void>;
  getSync(key: string): Buffer | undefined;
  iterator(range: { gt: string; lt: string }): AsyncIterable<[string, Buffer]>;
  /** All of the writes happen, or none. */
  batch(writes: Write[]): Promise<void>;
}

/** A LevelDB database, which keeps every other process out while it is open. */
export function levelAt(path: string): Level {
  let library: { ClassicLevel: new (path: string, options: object) => Level };
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import could not be optional
    library = require('classic-level') as typeof library;
  } catch {
    throw new CannotWatch(
      'This command needs the optional package classic-level, which is not installed. Install again without --omit=optional.',
    );
  }
  return new library.ClassicLevel(path, { valueEncoding: 'buffer' });
}
