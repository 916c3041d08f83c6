import type { Reading } from '../read-events';
import type { Retry } from './retries';

export interface Delivery {
  reading: Reading;
  /** Absent on a first try. */
  retry?: Retry;
}

const AT_ONCE = 100;
/** Enough to keep the calls going between two reads of the log. */
const MOST_HELD = 600;

/** Sends deliveries side by side, and starts the next as soon as one ends: a slow one takes up only its own place. */
export class Lane {
  private readonly waiting: Delivery[] = [];
  private readonly running = new Set<Delivery>();

  /** `send` never throws. It gives false once the sender has stopped, and its delivery then stays unfinished. */
  constructor(private readonly send: (delivery: Delivery) => Promise<boolean>) {}

  get held(): number {
    return this.waiting.length + this.running.size;
  }

  get room(): number {
    return MOST_HELD - this.held;
  }

  /** The places in the log of all that is not finished. */
  unfinished(): number[] {
    return [...this.running, ...this.waiting].map(({ reading }) => reading.index);
  }

  add(deliveries: Delivery[]): void {
    this.waiting.push(...deliveries);
    while (this.running.size < AT_ONCE && this.waiting.length > 0) void this.work();
  }

  private async work(): Promise<void> {
    for (let delivery; (delivery = this.waiting.shift()); this.running.delete(delivery)) {
      this.running.add(delivery);
      if (!(await this.send(delivery))) return;
    }
  }
}
