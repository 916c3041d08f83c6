import type { TokenCredential } from '../access/credential';
import { FairQueue } from '../platform/sharing/fair-queue';

const LIMITS = { atOnce: 1, waiting: 128, waitMs: 3000 };

/**
 * Lets this instance's requests for one game go one at a time, so that they neither conflict with
 * each other nor fill the pool waiting for one lock. It is no lock itself: the commit is.
 */
export class Turns {
  private readonly queues = new Map<string, FairQueue>();

  async take<Result>({ gameId, playerId }: TokenCredential, work: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(gameId) ?? new FairQueue(LIMITS);
    this.queues.set(gameId, queue);
    try {
      return await queue.run({ party: [playerId] }, work);
    } finally {
      if (queue.isIdle && this.queues.get(gameId) === queue) this.queues.delete(gameId);
    }
  }
}
