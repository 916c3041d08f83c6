import { PACK, type Card } from '../engine/cards';
import type { Shoe } from '../engine/commands';
import type { Rules } from '../engine/rules';
import type { Cryptography } from '../fairness/cryptography';
import { FairShoe, shuffle } from '../fairness/shuffle';
import { seedBytes, SeededRandom } from './seeded-random';

/** Gives a newly shuffled shoe each time. The one before is then no longer valid. */
export type Shuffler = () => Shoe;

/** The shuffle that tables use, with server seeds that follow from `seed` instead of the system's generator. */
export function fairShuffler(
  { decks, burn }: Pick<Rules, 'decks' | 'burn'>,
  seed: string,
  stream: number,
  crypto: Cryptography,
): Shuffler {
  const nextSeed = serverSeedsFrom(seed, stream, crypto);
  return () => new FairShoe({ serverSeed: nextSeed(), clientSeeds: [], cut: null, decks, burn }, crypto);
}

export function serverSeedsFrom(seed: string, stream: number, crypto: Cryptography): () => Uint8Array {
  let serverSeed = seedBytes(seed, stream);
  return () => (serverSeed = crypto.sha256(serverSeed));
}

export function quickShuffler(rules: Pick<Rules, 'decks' | 'burn'>, seed: string, stream: number): Shuffler {
  const shoe = new QuickShoe(rules, new SeededRandom(seed, stream));
  return () => shoe.reshuffle();
}

/** A Fisher-Yates shuffle that goes only as far as the cards are dealt: with a machine, some 6 cards of 312. */
class QuickShoe implements Shoe {
  private readonly cards: Card[];
  private shuffled = 0;
  /** What follows the last card, once a round has got that far. */
  private refill: Card[] | null = null;

  constructor(
    private readonly rules: Pick<Rules, 'decks' | 'burn'>,
    private readonly random: SeededRandom,
  ) {
    this.cards = Array<readonly Card[]>(rules.decks).fill(PACK).flat();
  }

  reshuffle(): this {
    this.shuffled = 0;
    this.refill = null;
    return this;
  }

  cardAt(position: number, firstCard: number): Card {
    const { cards } = this;
    if (position >= cards.length) return this.pastTheEnd(position - cards.length, firstCard);
    while (this.shuffled <= position) {
      const place = this.shuffled++;
      const pick = place + this.random.below(cards.length - place);
      const card = cards[pick]!;
      cards[pick] = cards[place]!;
      cards[place] = card;
    }
    return cards[position]!;
  }

  /** One box cannot use up a whole pack, so the discards always suffice. */
  private pastTheEnd(index: number, firstCard: number): Card {
    const burned = this.rules.burn === 'bottom' ? 1 : 0;
    this.refill ??= [
      ...this.cards.slice(0, burned),
      ...shuffle(this.cards.slice(burned, firstCard), this.random),
    ];
    return this.refill[index]!;
  }
}
