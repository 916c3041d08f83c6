import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const FRACTION_BITS = 20;
const FRACTIONS = 1 << FRACTION_BITS;

/** 32 bytes that depend on every character of the seed and on the number of the stream. */
export function seedBytes(seed: string, stream: number): Uint8Array {
  return sha256(utf8ToBytes(`${stream}:${seed}`));
}

/** Blackman and Vigna's xoshiro128**: fast and statistically sound, but predictable, so only for simulation. */
export class SeededRandom {
  private readonly state: Int32Array;

  constructor(seed: string, stream = 0) {
    const bytes = new DataView(seedBytes(seed, stream).buffer);
    this.state = Int32Array.from([0, 4, 8, 12], (offset) => bytes.getInt32(offset));
  }

  /** A whole number from 0 to `bound` - 1, each as likely as the next. `bound` is at most 1,024. */
  below(bound: number): number {
    // Lemire's method: scale a fraction, and reject the few that would favour some numbers. It seldom divides.
    for (;;) {
      const scaled = (this.word() >>> (32 - FRACTION_BITS)) * bound;
      const fraction = scaled & (FRACTIONS - 1);
      if (fraction >= bound || fraction >= FRACTIONS % bound) return scaled >>> FRACTION_BITS;
    }
  }

  private word(): number {
    const { state } = this;
    const second = state[1]!;
    const third = state[2]! ^ state[0]!;
    const fourth = state[3]! ^ second;
    state[0]! ^= fourth;
    state[1] = second ^ third;
    state[2] = third ^ (second << 9);
    state[3] = rotate(fourth, 11);
    return Math.imul(rotate(Math.imul(second, 5), 7), 9);
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
