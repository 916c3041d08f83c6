import type { ServerResponse } from 'node:http';
import type { Credential } from '../access/credential';
import type { SeatNote } from '../games/play/game-state';
import { Problem } from '../platform/problems/problem';
import { exactJson } from '../platform/http/exact-json';
import type { Noticed, Notices } from './notices';
import type { SessionEndedDto } from './stream.dto';

const HEARTBEAT_MS = 10_000;
const LONGEST_BLOCK_MS = 10_000;
const MOST_BUFFERED_BYTES = 256 * 1024;

/** A place in a game's log: past `sent` messages of the move with this `version`. */
export interface Position {
  version: number;
  sent: number;
  /** When the database was last recovered, or 0. A version of the history before that may name another move now. */
  era: number;
}

/** A move that a stream has got past. While it is in the log, so is all that the stream has told. */
export interface Anchor {
  version: number;
  atMs: number;
}

/** One committed move, and what a stream tells of it. */
export interface MoveMessages extends Anchor {
  messages: { type: string; json: string }[];
  seats: SeatNote[] | null;
}

/** Where a stream starts, and its first text. */
export interface Start {
  position: Position;
  anchor: Anchor | null;
  noticed: Noticed;
  text: string;
}

/** An id has no era until there is one, so that instances of the first release can resume the stream too. */
export function message(type: string, json: string, { version, sent, era }: Position): string {
  return `id: ${version}-${sent}${era ? `-${era}` : ''}\nevent: ${type}\ndata: ${json}\n\n`;
}

export function positionOf(messageId: string): Position | null {
  const [, version, sent, era = 0] = /^(\d{1,15})-(\d{1,6})(?:-(\d{1,15}))?$/.exec(messageId) ?? [];
  return version ? { version: Number(version), sent: Number(sent), era: Number(era) } : null;
}

/** One open stream. What it has not been sent waits in the database, not in memory. */
export class Watcher {
  position: Position;
  anchor: Anchor | null;
  noticed: Noticed;
  private lastWriteMs = performance.now();
  private restarting = false;

  constructor(
    readonly gameId: string,
    readonly sessionId: string,
    readonly credential: Credential,
    readonly response: ServerResponse,
    start: Start,
    private readonly snapshot: () => Promise<Start>,
  ) {
    ({ position: this.position, anchor: this.anchor, noticed: this.noticed } = start);
    this.write(start.text);
  }

  get canTakeMore(): boolean {
    return (
      !this.restarting &&
      !this.response.writableNeedDrain &&
      !this.response.writableEnded &&
      !this.response.destroyed
    );
  }

  tell({ version, atMs, messages, seats }: MoveMessages): void {
    if (!this.canTakeMore || version < this.position.version) return;
    const own = seats?.find((seat) => seat.sessionId === this.sessionId);
    if (own && this.credential.role === 'player' && own.generation > this.credential.generation)
      return this.close();
    const { era } = this.position;
    const ended = seats && !own;
    const last: SessionEndedDto = { type: 'session_ended', sessionId: this.sessionId };
    const told = ended ? [...messages, { type: last.type, json: JSON.stringify(last) }] : messages;
    const texts = told.map(({ type, json }, index) => message(type, json, { version, sent: index + 1, era }));
    this.write(texts.slice(version === this.position.version ? this.position.sent : 0).join(''));
    this.position = { version: version + 1, sent: 0, era };
    this.anchor = { version, atMs };
    if (ended) this.close();
  }

  /** These have no place in the log, so each repeats the id of the place where the stream stands. */
  notify({ noticed, messages }: Notices): void {
    if (!this.canTakeMore) return;
    this.noticed = noticed;
    this.write(messages.map((data) => message(data.type, exactJson(data), this.position)).join(''));
  }

  /** What it has told is of a history that the database has lost, so it starts again from a snapshot. */
  async restart(): Promise<void> {
    if (!this.canTakeMore) return;
    this.restarting = true;
    try {
      const start = await this.snapshot();
      ({ position: this.position, anchor: this.anchor, noticed: this.noticed } = start);
      if (!this.response.writableEnded) this.write(start.text);
    } catch (error) {
      // The next poll tries again, unless the session itself is gone.
      if (!(error instanceof Problem && error.status === 503)) this.close();
    } finally {
      this.restarting = false;
    }
  }

  write(text: string): void {
    if (text === '') return;
    this.lastWriteMs = performance.now();
    this.response.write(text);
    if (this.response.writableLength > MOST_BUFFERED_BYTES) this.response.destroy();
  }

  /** Drops a reader that has stopped reading, and shows the others that the line is alive. */
  keepAlive(): void {
    const quietMs = performance.now() - this.lastWriteMs;
    if (!this.canTakeMore && quietMs > LONGEST_BLOCK_MS) this.response.destroy();
    else if (this.canTakeMore && quietMs > HEARTBEAT_MS) this.write(': heartbeat\n\n');
  }

  close(): void {
    this.response.end();
  }
}
