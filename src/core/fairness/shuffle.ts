import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { PACK, type Card } from '../engine/cards';
import type { Shoe } from '../engine/commands';
import type { Rules } from '../engine/rules';
import type { Cryptography } from './cryptography';

export const SERVER_SEED_BYTES = 32;

const STREAM_LABEL = utf8ToBytes('pitboss-shoe-v1');
const WORD_RANGE = 2 ** 32;

/** All that decides the order of a shoe. */
export interface ShoeRecipe {
  serverSeed: Uint8Array;
  clientSeeds: readonly string[];
  cut: number | null;
  decks: number;
  burn: Rules['burn'];
  /** A sandbox's chosen cards, which come before the shuffled ones. */
  stack?: readonly Card[] | null;
}

export function commitmentOf(serverSeed: Uint8Array, crypto: Cryptography): string {
  return bytesToHex(crypto.sha256(serverSeed));
}

/** Unbiased numbers from the SHAKE256 stream of a shoe's seeds. */
export class SeedStream {
  private readonly input: Uint8Array;
  private output: DataView;
  private offset = 0;

  constructor(
    { serverSeed, clientSeeds, decks }: Pick<ShoeRecipe, 'serverSeed' | 'clientSeeds' | 'decks'>,
    private readonly crypto: Cryptography,
  ) {
    this.input = concatBytes(
      STREAM_LABEL,
      serverSeed,
      utf8ToBytes(clientSeeds.map((seed) => `\n${seed}`).join('')),
    );
    this.output = this.squeeze(4 * decks * PACK.length);
  }

  below(bound: number): number {
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      // A longer output starts with the shorter one, so asking again reads onward.
      if (this.offset === this.output.byteLength) this.output = this.squeeze(2 * this.offset);
      const word = this.output.getUint32(this.offset);
      this.offset += 4;
      if (word < limit) return word % bound;
    }
  }

  private squeeze(bytes: number): DataView {
    const output = this.crypto.shake256(this.input, bytes);
    return new DataView(output.buffer, output.byteOffset, bytes);
  }
}

/** Fisher-Yates, in place, from the last card down. */
export function shuffle<Item>(cards: Item[], stream: Pick<SeedStream, 'below'>): Item[] {
  for (let i = cards.length - 1; i > 0; i--) {
    const j = stream.below(i + 1);
    const card = cards[i] as Item;
    cards[i] = cards[j] as Item;
    cards[j] = card;
  }
  return cards;
}

/** The provably fair shoe. It never runs out: the discards come back, and then fresh packs. */
export class FairShoe implements Shoe {
  private readonly stream: SeedStream;
  private readonly cards: Card[];
  private readonly firstDiscard: number;
  private discardsUsed = false;

  constructor(recipe: ShoeRecipe, crypto: Cryptography) {
    const { decks, cut, burn, stack } = recipe;
    this.stream = new SeedStream(recipe, crypto);
    const packs = shuffle(([] as Card[]).concat(...Array<readonly Card[]>(decks).fill(PACK)), this.stream);
    if (cut !== null) packs.push(...packs.splice(0, Math.floor((cut * packs.length) / 100)));
    this.cards = stack ? [...stack, ...packs] : packs;
    this.firstDiscard = burn === 'bottom' && !stack ? 1 : 0;
    this.cards.push(...this.cards.slice(0, this.firstDiscard));
  }

  cardAt(position: number, firstCard: number): Card {
    while (position >= this.cards.length) {
      // Only one round can run out: it has passed the cut card, and the shoe retires with it.
      const more = this.discardsUsed ? [...PACK] : this.cards.slice(this.firstDiscard, firstCard);
      this.discardsUsed = true;
      this.cards.push(...shuffle(more, this.stream));
    }
    const card = this.cards[position];
    if (!card) throw new RangeError(`A shoe has no position ${position}.`);
    return card;
  }
}
