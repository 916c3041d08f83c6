import { SeededRandom } from '../../src/core/odds/seeded-random';

/** Seeded choices. Each stream of a seed is independent of the others. */
export class Chance {
  private readonly random: SeededRandom;

  constructor(seed: string, stream = 0) {
    this.random = new SeededRandom(seed, stream);
  }

  /** From `least` to `most`, which may be up to a million apart. */
  between(least: number, most: number): number {
    return least + ((this.random.below(1024) * 1024 + this.random.below(1024)) % (most - least + 1));
  }

  percent(share: number): boolean {
    return this.random.below(1000) < share * 10;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.between(0, items.length - 1)] as Item;
  }
}
