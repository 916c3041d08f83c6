import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';

/**
 * Streams text as a file, making no more of it than the client has taken. A failure before the first part
 * is answered as a problem; a later one breaks the connection, so that no client takes half a file for a whole.
 */
export async function download(
  parts: AsyncGenerator<string>,
  type: string,
  fileName: string,
): Promise<StreamableFile> {
  const first = await parts.next();
  async function* all() {
    if (!first.done) yield first.value;
    yield* parts;
  }
  const stream = Readable.from(all(), { objectMode: false });
  return new StreamableFile(stream, { type, disposition: `attachment; filename="${fileName}"` });
}
