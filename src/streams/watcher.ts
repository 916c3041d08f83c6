import type { ServerResponse } from 'node:http';
import type { Credential } from '../access/credential';
import type { SeatNote } from '../games/play/game-state';

const HEARTBEAT_MS = 10_000;
const LONGEST_BLOCK_MS = 10_000;
const MOST_BUFFERED_BYTES = 256 * 1024;

/** A place in a game's log: past `sent` messages of the move with this `version`. */
export interface Position {
  version: number;
  sent: number;
}

/** One committed move, as the messages that tell of it. */
export interface MoveMessages {
  version: number;
  messages: string[];
  seats: SeatNote[] | null;
}

export function message(data: { type: string }, { version, sent }: Position): string {
  return `id: ${version}-${sent}\nevent: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
}

export function positionOf(messageId: string): Position | null {
  const [, version, sent] = /^(\d{1,15})-(\d{1,6})$/.exec(messageId) ?? [];
  return version ? { version: Number(version), sent: Number(sent) } : null;
}

/** One open stream. What it has not been sent waits in the database, not in memory. */
export class Watcher {
  private lastWriteMs = performance.now();

  constructor(
    readonly gameId: string,
    readonly sessionId: string,
    readonly credential: Credential,
    public position: Position,
    readonly response: ServerResponse,
  ) {}

  get canTakeMore(): boolean {
    return !this.response.writableNeedDrain && !this.response.writableEnded && !this.response.destroyed;
  }

  tell({ version, messages, seats }: MoveMessages): void {
    if (!this.canTakeMore || version < this.position.version) return;
    const own = seats?.find((seat) => seat.sessionId === this.sessionId);
    if (own && this.credential.role === 'player' && own.generation > this.credential.generation)
      return this.close();
    this.write(messages.slice(version === this.position.version ? this.position.sent : 0).join(''));
    this.position = { version: version + 1, sent: 0 };
    if (seats && !own) this.close();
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
