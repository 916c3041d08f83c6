import type { Cryptography } from './cryptography';

/** The leaves `[from, to)` of the log. Sizes may pass 2^32, so nothing here uses bit operators. */
export interface Span {
  from: number;
  to: number;
}

export interface Subtree extends Span {
  hash: Uint8Array;
}

export const HASH_BYTES = 32;

const node = new Uint8Array(1 + 2 * HASH_BYTES).fill(1, 0, 1);

/** RFC 9162, 2.1.1. */
export function nodeHash(left: Uint8Array, right: Uint8Array, crypto: Cryptography): Uint8Array {
  node.set(left, 1);
  node.set(right, 1 + HASH_BYTES);
  return crypto.sha256(node);
}

/** The fewest complete subtrees that cover a span, from left to right. */
export function completeSubtrees({ from, to }: Span): Span[] {
  const spans: Span[] = [];
  let start = from;
  while (start < to) {
    let width = 1;
    while (start % (2 * width) === 0 && start + 2 * width <= to) width *= 2;
    spans.push({ from: start, to: start + width });
    start += width;
  }
  return spans;
}

/** The hash of a node of the tree, from those of its complete subtrees. */
export function rootOf(subtreeHashes: readonly Uint8Array[], crypto: Cryptography): Uint8Array {
  if (subtreeHashes.length === 0) return crypto.sha256('');
  return subtreeHashes.reduceRight((right, left) => nodeHash(left, right, crypto));
}

/** A growing run of leaves, of which only the complete subtrees are kept: two for each bit of its size at most. */
export class MerkleRange {
  constructor(
    public to: number,
    private readonly crypto: Cryptography,
    readonly subtrees: Subtree[] = [],
  ) {}

  /** Adds a leaf, and returns the hashes of the subtrees of 2, 4, 8… leaves that it completes. */
  append(leaf: Uint8Array): Uint8Array[] {
    return this.join({ from: this.to, to: this.to + 1, hash: leaf });
  }

  /** Adds the complete subtree that starts where the range ends. */
  join(subtree: Subtree): Uint8Array[] {
    const completed: Uint8Array[] = [];
    let right = subtree;
    for (let left = this.subtrees.at(-1); left && areSiblings(left, right); left = this.subtrees.at(-1)) {
      this.subtrees.pop();
      right = { from: left.from, to: right.to, hash: nodeHash(left.hash, right.hash, this.crypto) };
      completed.push(right.hash);
    }
    this.subtrees.push(right);
    this.to = right.to;
    return completed;
  }

  /** The range from leaf 0 that these subtrees make. */
  static of(subtrees: readonly Subtree[], crypto: Cryptography): MerkleRange {
    const range = new MerkleRange(0, crypto);
    for (const subtree of subtrees) range.join(subtree);
    return range;
  }

  /** The tree's root, for a range that starts at leaf 0. */
  root(): Uint8Array {
    return rootOf(
      this.subtrees.map((subtree) => subtree.hash),
      this.crypto,
    );
  }
}

function areSiblings(left: Span, right: Span): boolean {
  const width = right.to - right.from;
  return left.to - left.from === width && left.from % (2 * width) === 0;
}
