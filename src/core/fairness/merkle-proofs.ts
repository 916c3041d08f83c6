import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from './cryptography';
import { nodeHash, type Span } from './merkle';

export interface TreeHead {
  size: number;
  rootHash: string;
}

/**
 * Walks from the root towards a leaf until `arrived`, and gives the node reached with the siblings
 * passed on the way, lowest first. Both of RFC 9162's proofs are such a walk.
 */
function descend(size: number, leaf: number, arrived: (node: Span) => boolean) {
  const siblings: Span[] = [];
  let node: Span = { from: 0, to: size };
  while (!arrived(node)) {
    let half = 1;
    while (2 * half < node.to - node.from) half *= 2;
    const left = { from: node.from, to: node.from + half };
    const right = { from: left.to, to: node.to };
    siblings.unshift(leaf < left.to ? right : left);
    node = leaf < left.to ? left : right;
  }
  return { node, siblings };
}

/** The nodes whose hashes prove that leaf `index` is in a tree of `size` leaves (RFC 9162, 2.1.3). */
export function inclusionPath(index: number, size: number): Span[] {
  if (!(index >= 0 && index < size)) throw new RangeError(`A tree of ${size} has no leaf ${index}.`);
  return descend(size, index, (node) => node.to - node.from === 1).siblings;
}

/** The nodes whose hashes prove that a tree of `to` leaves extends one of `from` (RFC 9162, 2.1.4). */
export function consistencyPath(from: number, to: number): Span[] {
  if (!(from >= 0 && from <= to)) throw new RangeError(`A tree of ${to} cannot extend one of ${from}.`);
  if (from === 0) return [];
  const { node, siblings } = descend(to, from - 1, (reached) => reached.to === from);
  // A node that starts at leaf 0 is the older tree itself, whose root the verifier has.
  return node.from === 0 ? siblings : [node, ...siblings];
}

export function provesInclusion(
  leaf: { index: number; hash: Uint8Array },
  path: readonly Uint8Array[],
  head: TreeHead,
  crypto: Cryptography,
): boolean {
  if (leaf.index >= head.size) return false;
  const spans = inclusionPath(leaf.index, head.size);
  if (spans.length !== path.length) return false;
  const root = path.reduce(
    (hash, sibling, step) =>
      (spans[step] as Span).from < leaf.index
        ? nodeHash(sibling, hash, crypto)
        : nodeHash(hash, sibling, crypto),
    leaf.hash,
  );
  return bytesToHex(root) === head.rootHash;
}

export function provesConsistency(
  older: TreeHead,
  path: readonly Uint8Array[],
  newer: TreeHead,
  crypto: Cryptography,
): boolean {
  if (older.size > newer.size) return false;
  const spans = consistencyPath(older.size, newer.size);
  if (spans.length !== path.length) return false;
  if (older.size === newer.size && older.rootHash !== newer.rootHash) return false;
  if (older.size === 0) return older.rootHash === bytesToHex(crypto.sha256(''));

  const startsInPath = spans[0]?.to === older.size;
  let olderRoot = startsInPath ? (path[0] as Uint8Array) : hexToBytes(older.rootHash);
  let newerRoot = olderRoot;
  for (let step = startsInPath ? 1 : 0; step < path.length; step++) {
    const sibling = path[step] as Uint8Array;
    if ((spans[step] as Span).from < older.size) {
      olderRoot = nodeHash(sibling, olderRoot, crypto);
      newerRoot = nodeHash(sibling, newerRoot, crypto);
    } else {
      newerRoot = nodeHash(newerRoot, sibling, crypto);
    }
  }
  return bytesToHex(olderRoot) === older.rootHash && bytesToHex(newerRoot) === newer.rootHash;
}
