import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { Unreadable } from '../core/verify/findings';
import type { Text } from '../core/verify/json-objects';

type Bytes = AsyncIterable<Buffer>;

const CHUNK_BYTES = 120 * 1024;
const MAGIC_BYTES = 4;
const GZIP = '1f8b';
const ARCHIVES = {
  '504b0304': 'zip',
  '28b52ffd': 'zstd',
  fd377a58: 'xz',
  '425a68': 'bzip2',
  '377abcaf': '7-Zip',
};
const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
  Z_BUF_ERROR: 'The gzip file is cut off. Download or copy it again.',
  Z_DATA_ERROR: 'The gzip file is damaged. Download or copy it again.',
};

/** The text of a file, or of standard input for `-`: gzipped or not, in UTF-8 or in PowerShell's UTF-16. */
export async function* openText(path: string): AsyncGenerator<string> {
  try {
    let { magic, bytes } = await peek(
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES }),
    );
    if (magic.startsWith(GZIP)) {
      // An error reaches the reader through the last stream.
      ({ magic, bytes } = await peek(
        pipeline(Readable.from(bytes), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}),
      ));
    }
    for (const [start, name] of Object.entries(ARCHIVES)) {
      if (magic.startsWith(start))
        throw new Unreadable(`This is a ${name} archive. Unpack it first; only gzip is read.`);
    }
    yield* decode(bytes, magic);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new Unreadable(CAUSES[code] ?? message) : error;
  }
}

/** Names the file if `reader` cannot read it. */
export async function readFileWith<Result>(
  path: string,
  reader: (text: Text) => Promise<Result>,
): Promise<Result> {
  try {
    return await reader(openText(path));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(`Cannot read ${path === '-' ? 'standard input' : path}. ${error.message}`);
  }
}

async function* decode(bytes: Bytes, magic: string): AsyncGenerator<string> {
  const encoding = /^(fffe|..00..00)/.test(magic)
    ? 'utf-16le'
    : /^(feff|00..00..)/.test(magic)
      ? 'utf-16be'
      : null;
  const utf16 = encoding && new TextDecoder(encoding);
  // TextDecoder would hand back two bytes a character, which halves the speed of all that follows.
  const utf8 = new StringDecoder();
  for await (const chunk of bytes) yield utf16 ? utf16.decode(chunk, { stream: true }) : utf8.write(chunk);
  yield utf16 ? utf16.decode() : utf8.end();
}

/** The first bytes in hex, and the whole stream again. */
async function peek(source: Bytes): Promise<{ magic: string; bytes: Bytes }> {
  const rest = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < MAGIC_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* bytes() {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { magic: head.toString('hex', 0, MAGIC_BYTES), bytes: bytes() };
}
