import type { Role } from '../access/credential';
import { Problem } from '../platform/problems/problem';

/** Players together may fill only this much of a queue, so that they cannot crowd out staff. */
const PLAYERS_SHARE = 1 / 4;

/** Runs tasks one at a time, in order, and refuses more than `capacity` of them. */
export class TaskQueue {
  private length = 0;
  private last: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly capacity: number) {}

  add<Result>(role: Role, task: () => Promise<Result>): Promise<Result> {
    const room = role === 'player' ? this.capacity * PLAYERS_SHARE : this.capacity;
    if (this.length >= room) return Promise.reject(Problem.overloaded());
    this.length++;
    const result = this.last.then(() => this.run(task)).finally(() => this.length--);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** What has not been done is refused, for the caller to ask another instance. */
  close(): void {
    this.closed = true;
  }

  private async run<Result>(task: () => Promise<Result>): Promise<Result> {
    try {
      if (!this.closed) return await task();
    } catch (error) {
      if (!this.closed) throw error;
    }
    throw new Problem('unavailable', 'This server is stopping. Send the request again shortly.');
  }
}
