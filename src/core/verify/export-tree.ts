import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { completeSubtrees, MerkleRange, type Subtree } from '../fairness/merkle';
import { counted, Fault } from './findings';
import type { Checkpoint, ExportEnd } from './evidence';
import type { Store } from './store';

/** The Merkle tree of an export, built as its lines go by. What lies before a range comes only with the last line. */
export class ExportTree {
  private readonly range: MerkleRange;
  private readonly subtreesAt = new Map<number, Subtree[]>();
  private before: Subtree[] = [];

  /** `keptSizes` are those at which the root will be wanted. */
  constructor(
    readonly from: number,
    private readonly keptSizes: readonly number[],
    private readonly crypto: Cryptography,
    store: Store,
  ) {
    const subtrees = store.value<Subtree[]>('tree', []);
    this.range = new MerkleRange(subtrees.at(-1)?.to ?? from, crypto, subtrees);
  }

  checkIndex(index: number): void {
    const due = this.range.to;
    if (index === due) return;
    const why = index < due ? 'a record is repeated or was moved' : `record ${due} is missing or was moved`;
    throw new Fault('order', `It has index ${index}, where ${due} is due: ${why}.`);
  }

  append(hash: Uint8Array): void {
    const { range } = this;
    range.append(hash);
    if (this.keptSizes.includes(range.to)) this.subtreesAt.set(range.to, [...range.subtrees]);
  }

  checkHead({ from, subtreesBefore }: ExportEnd, head: Checkpoint): void {
    if (from !== this.from || head.size !== this.range.to) {
      throw new Fault(
        'order',
        `The export is of the indexes from ${from} up to ${head.size}, but holds those from ${this.from} up to ${this.range.to}: records are missing or were added.`,
      );
    }
    const spans = completeSubtrees({ from: 0, to: from });
    if (spans.length !== subtreesBefore.length) {
      throw new Fault('tree', `A range from ${from} needs ${counted(spans.length, 'subtree')} before it.`);
    }
    this.before = spans.map((span, index) => ({
      ...span,
      hash: hexToBytes(subtreesBefore[index] as string),
    }));
    this.subtreesAt.set(head.size, this.range.subtrees);
    if (this.rootAt(head.size) !== head.rootHash) {
      throw new Fault(
        'tree',
        "The records do not hash to the checkpoint's root: some were replaced or moved.",
      );
    }
  }

  /** Null where the file does not yield it. */
  rootAt(size: number): string | null {
    const subtrees = [...this.before.filter(({ to }) => to <= size), ...(this.subtreesAt.get(size) ?? [])];
    const tree = MerkleRange.of(subtrees, this.crypto);
    return tree.to === size ? bytesToHex(tree.root()) : null;
  }
}
