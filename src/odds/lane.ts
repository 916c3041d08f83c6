import { LRUCache } from 'lru-cache';
import { Problem } from '../platform/problems/problem';
import { FairQueue, type Claimant } from '../platform/sharing/fair-queue';
import { Workers } from './workers';

const LONGEST_WAIT_MS = 60_000;

/** One background thread, at which callers take turns. */
export class Lane {
  private readonly workers = new Workers({ threads: 1, background: true });
  private readonly queue: FairQueue;
  private closed = false;

  constructor(waiting: number) {
    this.queue = new FairQueue({ atOnce: 1, waiting, waitMs: LONGEST_WAIT_MS });
  }

  run<Result>(claimant: Claimant, task: (workers: Workers) => Promise<Result>): Promise<Result> {
    return this.queue.run(claimant, async () => {
      try {
        if (!this.closed) return await task(this.workers);
      } catch (error) {
        if (!this.closed) throw error;
      }
      throw Problem.stopping();
    });
  }

  /** What has not been done is refused, for the caller to ask another instance. */
  close(): Promise<void> {
    this.closed = true;
    return this.workers.close();
  }
}

/** Keeps what a lane has worked out or is working on. A question that still waits is shared with nobody. */
export class Answers<Answer> {
  private readonly known: LRUCache<string, Promise<Answer>>;

  constructor(
    private readonly lane: Lane,
    max: number,
  ) {
    this.known = new LRUCache({ max });
  }

  get(claimant: Claimant, key: string, compute: (workers: Workers) => Promise<Answer>): Promise<Answer> {
    const once = (workers: Workers) => {
      const answer = this.known.get(key) ?? compute(workers);
      this.known.set(key, answer);
      answer.catch(() => this.known.delete(key));
      return answer;
    };
    const inTurn = () => this.lane.run(claimant, once);
    return this.known.get(key)?.catch(inTurn) ?? inTurn();
  }
}
