import { hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { canonicalJson } from '../fairness/canonical-json';
import { HEADER, leafHash, type LogRecord, type SignedHeader } from '../fairness/records';
import { isObject } from '../shapes';
import { SIGNATURE, type Checkpoint, type Signature, type SigningKey } from './evidence';
import { expectFields } from './expect-fields';
import { Fault, quote } from './findings';
import { refuseFlattened, restoreTimes } from './rewritten';
import { asCheckpoint, asRecord } from './signed-contents';
import { SigningKeys } from './signing-keys';
import { MemoryStore, type Store } from './store';

const MAX_DEPTH = 16;

/** Whether every object already has its keys in canonical order. Throws for what has no canonical form. */
function isSorted(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) {
    if (value === Infinity || value === -Infinity) throw new Fault('format', 'It holds an endless number.');
    return true;
  }
  if (depth > MAX_DEPTH) throw new Fault('format', 'It is nested deeper than any record.');
  let sorted = true;
  if (Array.isArray(value)) {
    for (const item of value) sorted = isSorted(item, depth + 1) && sorted;
    return sorted;
  }
  let previous = '';
  for (const key in value) {
    sorted = isSorted((value as Record<string, unknown>)[key], depth + 1) && sorted && previous <= key;
    previous = key;
  }
  return sorted;
}

/**
 * Opens signed things, all of which must be one operator's. Nothing in them is believed before that.
 * Times that a tool has spelled another way are put back, in place, so later checks read what was signed.
 */
export class Signatures {
  private readonly seen: { operatorId: string | null; timesRestored: number };
  readonly keys: SigningKeys;

  constructor(
    private readonly crypto: Cryptography,
    given?: readonly SigningKey[],
    store: Store = new MemoryStore(),
  ) {
    this.seen = store.value('signatures', { operatorId: null, timesRestored: 0 });
    this.keys = new SigningKeys(crypto, given, store);
  }

  get operatorId(): string | null {
    return this.seen.operatorId;
  }

  get timesRestored(): number {
    return this.seen.timesRestored;
  }

  openRecord(signed: unknown): { record: LogRecord; hash: Uint8Array } {
    const { content, hash } = this.open(signed, 'record');
    return { record: asRecord(content, 'The record'), hash };
  }

  openCheckpoint(signed: unknown): Checkpoint {
    const checkpoint = asCheckpoint(this.open(signed, 'checkpoint').content, 'The checkpoint');
    this.keys.checkCheckpoint(checkpoint);
    return checkpoint;
  }

  /** Follows the rotations that come with a file. Those from before the keys that are believed are passed over. */
  openRotations(list: unknown = []): LogRecord<'signing_key_rotated'>[] {
    if (!Array.isArray(list)) throw new Fault('format', `The rotations are ${quote(list)}, not a list.`);
    return list.flatMap((signed: unknown) => {
      expectFields<Signature & { record: unknown }>(signed, SIGNATURE, 'A rotation');
      this.restore(signed.record);
      const record = asRecord(signed.record, 'A rotation');
      if (record.type !== 'signing_key_rotated')
        throw new Fault('format', `A ${record.type} record is among the rotations.`);
      if (!this.keys.believes(record.signingKeyId, signed.publicKey)) return [];
      this.openRecord(signed);
      this.keys.rotate(record);
      return record;
    });
  }

  /** Opening does this too. It is for checks that go on after one of several signatures has failed. */
  restore(content: unknown): void {
    refuseFlattened(content);
    if (isObject(content)) this.seen.timesRestored += restoreTimes(content);
  }

  private open(signed: unknown, what: 'record' | 'checkpoint') {
    const content = isObject(signed) ? signed[what] : undefined;
    expectFields<Signature>(signed, SIGNATURE, `The signed ${what}`);
    this.restore(content);
    expectFields<SignedHeader>(content, HEADER, `The ${what}`);
    const hash = this.signedHash(content, signed);
    if (!hash) {
      throw new Fault(
        'signature',
        `The signature does not fit: the ${what} was changed after it was signed.`,
      );
    }
    this.seen.operatorId ??= content.operatorId;
    if (content.operatorId !== this.seen.operatorId) {
      throw new Fault(
        'signature',
        `The ${what} is operator ${content.operatorId}'s, not ${this.seen.operatorId}'s.`,
      );
    }
    return { content, hash };
  }

  /** Null if the signature does not fit. */
  private signedHash(content: SignedHeader, { publicKey, signature }: Signature): Uint8Array | null {
    const hashIfSigned = (candidate: SignedHeader) => {
      // With keys in order, as the server writes them, RFC 8785 is JSON.stringify, which is far faster.
      const text = isSorted(candidate, 0) ? JSON.stringify(candidate) : canonicalJson(candidate);
      const hash = leafHash(text, this.crypto);
      const key = this.keys.accept(content.signingKeyId, publicKey);
      return this.crypto.verifyEd25519(key, hash, hexToBytes(signature)) ? hash : null;
    };
    const asGiven = hashIfSigned(content);
    if (asGiven) return asGiven;

    // A player may have sent the time as a client seed, and a tool cannot tell that from any other time.
    const copy = structuredClone(content);
    const hash = restoreTimes(copy, { seedsToo: true }) > 0 ? hashIfSigned(copy) : null;
    if (hash) this.seen.timesRestored += restoreTimes(content, { seedsToo: true });
    return hash;
  }
}
