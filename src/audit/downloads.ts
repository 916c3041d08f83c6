import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { Log } from '../platform/log';
import { Problem } from '../platform/problems/problem';

export const MOST_PER_OPERATOR = 8;
const LOOK_FOR_STALL_MS = 60_000;

/** Downloads and reconciliations. Each holds a batch in memory and keeps the database busy, so few run at once. */
@Injectable()
export class Downloads {
  private readonly running = new Map<string, number>();

  constructor(private readonly log: Log) {}

  async run<Result>(operatorId: string, work: () => Promise<Result>): Promise<Result> {
    const leave = this.enter(operatorId);
    return work().finally(leave);
  }

  /**
   * Streams text as a file, making no more of it than the client has taken. A failure before the first part
   * is answered as a problem; a later one breaks the connection, so that no client takes half a file for a whole.
   */
  async start(
    operatorId: string,
    parts: AsyncGenerator<string>,
    type: string,
    fileName: string,
  ): Promise<StreamableFile> {
    const leave = this.enter(operatorId);
    const first = await parts.next().catch((error: unknown) => {
      leave();
      throw error;
    });
    let moved = true;
    const stream = Readable.from(parts, { objectMode: false });
    if (!first.done) stream.unshift(first.value);
    // A reader that takes more resumes the stream, and one that keeps up never pauses it.
    stream.on('resume', () => (moved = true));
    const watching = setInterval(() => {
      if (!moved && !stream.readableFlowing)
        stream.destroy(new Problem('request_timeout', 'Nobody read the download.'));
      moved = false;
    }, LOOK_FOR_STALL_MS).unref();
    stream.on('error', (error) => {
      // A problem is an outage or a reader's stall, and no fault of the server's.
      this.log[error instanceof Problem ? 'warn' : 'error']({ error, fileName }, 'a download broke off');
    });
    stream.once('close', () => {
      clearInterval(watching);
      leave();
    });
    return new StreamableFile(stream, { type, disposition: `attachment; filename="${fileName}"` });
  }

  private enter(operatorId: string): () => void {
    const add = (change: number) =>
      void this.running.set(operatorId, (this.running.get(operatorId) ?? 0) + change);
    if ((this.running.get(operatorId) ?? 0) >= MOST_PER_OPERATOR) {
      throw new Problem(
        'rate_limited',
        `${MOST_PER_OPERATOR} downloads or reconciliations are under way. Ask again when one has ended.`,
      );
    }
    add(1);
    return () => add(-1);
  }
}
