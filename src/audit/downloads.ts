import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import type { Call } from '../access/call';
import { Database, type Sql } from '../platform/database/database';
import { Log } from '../platform/log';
import { Problem } from '../platform/problems/problem';
import { Shares } from '../platform/sharing/shares';

/** One key gets half of them. */
const PLACES_OF_OPERATOR = 16;
const LOOK_FOR_STALL_MS = 60_000;

type Downloader = Pick<Call, 'operatorId' | 'party' | 'signal'>;

/** Downloads and reconciliations. Each holds a batch in memory and keeps the database busy, so few run at once. */
@Injectable()
export class Downloads {
  private readonly places = new Map<string, Shares>();

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Each statement of `work` takes a turn at the pool, and fails once the caller has gone. */
  async run<Result>(call: Downloader, work: (sql: Sql) => Promise<Result>): Promise<Result> {
    const leave = this.enter(call);
    return work(this.database.inTurns(call)).finally(leave);
  }

  /**
   * Streams text as a file, making no more of it than the client has taken. A failure before the first part
   * is answered as a problem; a later one breaks the connection, so that no client takes half a file for a whole.
   * Each part takes a turn at the pool, unless the source has `ownTurns`.
   */
  async start(
    call: Downloader,
    source: AsyncGenerator<string>,
    type: string,
    fileName: string,
    { ownTurns = false } = {},
  ): Promise<StreamableFile> {
    const leave = this.enter(call);
    const parts = ownTurns ? source : this.inTurns(call, source);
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
    // A caller that has gone before the answer began would never read it.
    if (call.signal.aborted) stream.destroy();
    call.signal.addEventListener('abort', () => stream.destroy());
    return new StreamableFile(stream, { type, disposition: `attachment; filename="${fileName}"` });
  }

  private async *inTurns(call: Downloader, source: AsyncGenerator<string>): AsyncGenerator<string> {
    for (;;) {
      const part = await this.database.turns.run(call, () => source.next());
      if (part.done) return;
      yield part.value;
    }
  }

  private enter({ operatorId, party }: Downloader): () => void {
    const places = this.places.get(operatorId) ?? new Shares(PLACES_OF_OPERATOR);
    const key = party.slice(-1);
    if (!places.hasRoomFor(key)) {
      throw new Problem(
        'rate_limited',
        `${places.used} downloads or reconciliations are under way. Ask again when one has ended.`,
      );
    }
    this.places.set(operatorId, places);
    places.take(key);
    return () => places.giveBack(key);
  }
}
