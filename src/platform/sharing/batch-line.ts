import { Problem } from '../problems/problem';
import { FairLine } from './fair-line';
import type { Party } from './shares';

interface Waiting<Item, Result> {
  party: Party;
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** A fair line whose items are served many at once. `serve` gives their results in the same order. */
export class BatchLine<Item, Result> {
  private readonly line: FairLine<Waiting<Item, Result>>;

  constructor(
    private readonly most: { waiting: number; inBatch: number },
    private readonly serve: (items: Item[]) => Promise<Result[]>,
  ) {
    this.line = new FairLine(most.waiting);
  }

  get length(): number {
    return this.line.length;
  }

  add(party: Party, item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.line.add({ party, item, resolve, reject })) reject(Problem.overloaded());
    });
  }

  /** A failure is thrown here too, once the batch has been told. */
  async sendBatch(): Promise<void> {
    const batch = this.take(this.most.inBatch);
    if (batch.length === 0) return;
    try {
      const results = await this.serve(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
      throw error;
    }
  }

  rejectAll(error: unknown): void {
    for (const { reject } of this.take(Infinity)) reject(error);
  }

  private take(most: number): Waiting<Item, Result>[] {
    const taken = [];
    for (let next; taken.length < most && (next = this.line.next());) taken.push(next);
    return taken;
  }
}
