import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { Log } from '../platform/log';

@Injectable()
export class Downloads {
  constructor(private readonly log: Log) {}

  /**
   * Streams text as a file, making no more of it than the client has taken. A failure before the first part
   * is answered as a problem; a later one breaks the connection, so that no client takes half a file for a whole.
   */
  async start(parts: AsyncGenerator<string>, type: string, fileName: string): Promise<StreamableFile> {
    const first = await parts.next();
    const stream = Readable.from(parts, { objectMode: false });
    if (!first.done) stream.unshift(first.value);
    stream.once('error', (error) => this.log.error({ error, fileName }, 'a download broke off'));
    return new StreamableFile(stream, { type, disposition: `attachment; filename="${fileName}"` });
  }
}
