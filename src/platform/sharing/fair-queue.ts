import { Problem } from '../problems/problem';
import { FairLine } from './fair-line';
import { Shares, type Party } from './shares';

export interface QueueLimits {
  atOnce: number;
  waiting: number;
  waitMs: number;
}

export interface Claimant {
  party: Party;
  /** Aborted when nobody waits for the answer any more. */
  signal?: AbortSignal;
}

/** Runs a few tasks at once. Each party gets a share of the slots, and of the line that waits for them. */
export class FairQueue {
  private readonly slots: Shares;
  /** Made when somebody first has to wait, since each move has a queue of its game's. */
  private line?: FairLine<{ party: Party; start: () => void }>;

  constructor(private readonly limits: QueueLimits) {
    this.slots = new Shares(limits.atOnce);
  }

  get waiting(): number {
    return this.line?.length ?? 0;
  }

  get isIdle(): boolean {
    return this.slots.used === 0;
  }

  async run<Result>({ party, signal }: Claimant, task: () => Promise<Result>): Promise<Result> {
    signal?.throwIfAborted();
    // This jumps no line: whoever has room is started as soon as a slot is given back.
    if (this.slots.hasRoomFor(party)) this.slots.take(party);
    else await this.waitForSlot(party, signal);
    try {
      return await task();
    } finally {
      this.slots.giveBack(party);
      for (let next; (next = this.line?.next(this.slots));) next.start();
    }
  }

  private waitForSlot(party: Party, signal?: AbortSignal): Promise<void> {
    const line = (this.line ??= new FairLine(this.limits.waiting));
    return new Promise((resolve, reject) => {
      const stopWaiting = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
      };
      const start = () => {
        stopWaiting();
        this.slots.take(party);
        resolve();
      };
      const giveUp = () => {
        stopWaiting();
        line.remove(waiter);
        reject(signal?.aborted ? (signal.reason as Error) : Problem.overloaded());
      };
      const waiter = { party, start };
      if (!line.add(waiter)) return reject(Problem.overloaded());
      const timer = setTimeout(giveUp, this.limits.waitMs);
      signal?.addEventListener('abort', giveUp);
    });
  }
}
