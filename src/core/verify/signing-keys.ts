import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../fairness/cryptography';
import { handoverHash, type LogRecord, type SignedHeader } from '../fairness/records';
import type { Checkpoint, SigningKey } from './evidence';
import { counted, Fault } from './findings';
import type { Store } from './store';

type Rotation = LogRecord<'signing_key_rotated'>;
type Signed = Pick<SignedHeader, 'operatorId' | 'signingKeyId'>;

export interface RotationReport {
  at: string;
  logIndex: number;
  leaked: boolean;
  oldKeyId: string;
  newKeyId: string;
  /** The new key's. */
  fingerprint: string;
  /** Whether the new key is among the keys given. If not, only the old key vouches for it. */
  confirmed: boolean;
}

export interface KeyReport {
  /** `file`: nothing says that these keys are the operator's. */
  source: 'given' | 'file';
  used: { id: string; fingerprint: string }[];
  /** Absent if the file shows none. */
  rotations?: RotationReport[];
  /** The evidence holds, but rests on a key that has leaked. */
  warning?: string;
}

/** All that is remembered of the keys from one record to the next. It holds no trust: that is worked out anew. */
interface KeysSeen {
  /** Each public key that has signed, by its id. */
  used: Map<string, string>;
  /** By the id of the key that each ends. */
  rotations: Map<string, Rotation>;
  /** The key that must sign the log's next record. */
  due: string | null;
}

/** The evidence may be sound, but cannot be checked until the auditor gives the key that followed a leak. */
export class KeyWanted extends Fault {}

/** The SHA-256 of a public key's 32 bytes. */
export function fingerprintOf(publicKey: string, crypto: Cryptography): string {
  return bytesToHex(crypto.sha256(hexToBytes(publicKey)));
}

/** Follows the word "confirm". */
export function confirmAdvice(keyId: string, fingerprint: string): string {
  return `the new key with the operator, by another channel: ${keyId} fingerprint ${fingerprint}. Only the key before it vouches for it.`;
}

/** Which keys are believed, and which part of one operator's log each may sign. */
export class SigningKeys {
  private readonly seen: KeysSeen;
  private readonly accepted = new Map<string, { hex: string; bytes: Uint8Array }>();

  constructor(
    private readonly crypto: Cryptography,
    private readonly given: readonly SigningKey[] | undefined,
    store: Store,
  ) {
    this.seen = store.value<KeysSeen>('keys', { used: new Map(), rotations: new Map(), due: null });
  }

  /** The bytes of the key that something claims to be signed with, if that key is believed. */
  accept(id: string, claimed: string): Uint8Array {
    const known = this.accepted.get(id);
    if (known?.hex === claimed) return known.bytes;
    if (!this.believes(id, claimed)) {
      const why = this.given
        ? 'is not among the keys given. If the operator has rotated its keys since, confirm this one and save the list again'
        : 'is not the key that had this id before';
      throw new Fault('signature', `It is signed with another key: ${this.nameOf(id, claimed)}, ${why}.`);
    }
    const bytes = hexToBytes(claimed);
    this.accepted.set(id, { hex: claimed, bytes });
    this.seen.used.set(id, claimed);
    return bytes;
  }

  believes(id: string, publicKey: string): boolean {
    const rotation = this.rotationTo(id);
    if (!this.given) return (this.seen.used.get(id) ?? rotation?.newPublicKey ?? publicKey) === publicKey;
    if (this.given.some((key) => key.id === id)) return this.isGiven(id, publicKey);
    return rotation !== undefined && rotation.newPublicKey === publicKey && this.vouches(rotation);
  }

  /** The keys given, and those that rotations have added to them. */
  believed(): SigningKey[] {
    const added = [...this.seen.rotations.values()]
      .map(({ newKeyId: id, newPublicKey: publicKey }) => ({ id, publicKey }))
      .filter(({ id, publicKey }) => !this.isGiven(id, publicKey) && this.believes(id, publicKey));
    return [...(this.given ?? []), ...added];
  }

  /** Takes the log's next record, which has been opened. Only a rotation changes the key. */
  follow(record: LogRecord, index: number): void {
    const { due } = this.seen;
    if (record.type !== 'signing_key_rotated') this.checkPlace(record, index);
    if (due !== null && record.signingKeyId !== due) {
      throw new Fault(
        'rotation',
        `It is signed with ${record.signingKeyId}, where ${due} is due: no rotation hands the log to that key here.`,
      );
    }
    if (record.type !== 'signing_key_rotated') return void (this.seen.due = record.signingKeyId);
    if (record.logIndex !== index)
      throw new Fault('rotation', `The rotation was signed for index ${record.logIndex}, and was moved.`);
    this.rotate(record);
    this.seen.due = record.newKeyId;
  }

  /** Takes a rotation whose old key's signature has been checked. */
  rotate(rotation: Rotation): void {
    const { signingKeyId: oldKeyId, newKeyId, newPublicKey, newKeySignature, logIndex } = rotation;
    const hash = handoverHash(rotation, this.crypto);
    if (
      rotation.oldPublicKey !== this.seen.used.get(oldKeyId) ||
      !this.crypto.verifyEd25519(hexToBytes(newPublicKey), hash, hexToBytes(newKeySignature))
    ) {
      throw new Fault('rotation', `The new key, ${newKeyId}, has not signed this rotation.`);
    }
    const before = this.seen.rotations.get(oldKeyId);
    if (before?.newKeySignature === newKeySignature) return;
    const end = this.endOf(rotation);
    if (before || (end !== Infinity && end !== logIndex))
      throw new Fault('rotation', `Another rotation ends ${oldKeyId}, at index ${end}.`);
    const earlier = [rotation, ...this.seen.rotations.values()];
    if (earlier.some((other) => other.signingKeyId === newKeyId || other.oldPublicKey === newPublicKey))
      throw new Fault('rotation', `It hands the log to ${newKeyId}, a key that has ended.`);
    if (logIndex <= (this.rotationTo(oldKeyId)?.logIndex ?? -1))
      throw new Fault('rotation', `It ends ${oldKeyId} at index ${logIndex}, before that key began.`);
    this.checkSuccessor(rotation);
    this.seen.rotations.set(oldKeyId, rotation);
  }

  /** That a record's key may sign at this index. */
  checkPlace(record: Signed, index: number): void {
    this.checkBeforeEnd(record, index);
    const start = this.rotationTo(record.signingKeyId)?.logIndex ?? -1;
    if (index <= start)
      throw new Fault(
        'rotation',
        `It is signed with ${record.signingKeyId}, which begins after index ${start}.`,
      );
  }

  checkBeforeEnd(record: Signed, index: number): void {
    const end = this.endOf(record);
    if (index < end) return;
    throw new Fault(
      'rotation',
      `It is signed with ${record.signingKeyId} after that key's end: it may sign only the records before index ${end}.`,
    );
  }

  /** A later key may sign any size, but none covers its own end. */
  checkCheckpoint(checkpoint: Checkpoint): void {
    const end = this.endOf(checkpoint);
    if (checkpoint.size <= end) return;
    throw new Fault(
      'rotation',
      `The checkpoint of ${counted(checkpoint.size, 'record')} is signed with ${checkpoint.signingKeyId} after that key's end, at index ${end}.`,
    );
  }

  /** That an export's checkpoint is signed with the key that is due, or with one that followed it. */
  checkHead({ signingKeyId }: Checkpoint): void {
    const { due } = this.seen;
    if (due === null || due === signingKeyId) return;
    if (this.rotationsFrom(due).some(({ newKeyId }) => newKeyId === signingKeyId)) return;
    throw new Fault(
      'rotation',
      `The checkpoint is signed with ${signingKeyId}, and no rotation leads to that key from the log's, ${due}.`,
    );
  }

  /** A leak takes in every key before it, since a backup may hold those too. */
  hasLeaked(id: string): boolean {
    return (
      this.retirementOf(id)?.leaked === true ||
      this.rotationsFrom(id).some(({ leaked, newKeyId }) => leaked || this.retirementOf(newKeyId)?.leaked)
    );
  }

  report(warning?: string): KeyReport {
    const used = [...this.seen.used].map(([id, key]) => ({
      id,
      fingerprint: fingerprintOf(key, this.crypto),
    }));
    const rotations = [...this.seen.rotations.values()].map(
      ({ at, logIndex, leaked, signingKeyId: oldKeyId, newKeyId, newPublicKey }) => {
        const fingerprint = fingerprintOf(newPublicKey, this.crypto);
        const confirmed = this.isGiven(newKeyId, newPublicKey);
        return { at, logIndex, leaked, oldKeyId, newKeyId, fingerprint, confirmed };
      },
    );
    return {
      source: this.given ? 'given' : 'file',
      used,
      ...(rotations.length > 0 && { rotations }),
      ...(warning !== undefined && { warning }),
    };
  }

  private checkSuccessor(rotation: Rotation): void {
    const { signingKeyId: oldKeyId, newKeyId, newPublicKey } = rotation;
    const name = this.nameOf(newKeyId, newPublicKey);
    if (this.believes(newKeyId, newPublicKey)) return;
    if (!this.given || this.given.some(({ id }) => id === newKeyId) || this.retirementOf(oldKeyId))
      throw new Fault(
        'rotation',
        `It hands the log to ${name}, which is not the key that followed ${oldKeyId}.`,
      );
    if (!rotation.leaked) return;
    throw new KeyWanted(
      'rotation',
      `The key ${oldKeyId} has leaked, so its word for the next one is worth nothing. Confirm ${name}, with the operator by another channel. Then give a list of keys that holds it.`,
    );
  }

  /** A list that knows of a key's end also holds its successor, so that key need vouch for none. */
  private vouches({ signingKeyId, oldPublicKey, leaked }: Rotation): boolean {
    return !leaked && !this.retirementOf(signingKeyId) && this.believes(signingKeyId, oldPublicKey);
  }

  /** The index of the rotation that ends a key. */
  private endOf({ signingKeyId, operatorId }: Signed): number {
    const retired = this.retirementOf(signingKeyId);
    const listed = retired && retired.operatorId === operatorId ? retired.logIndex : Infinity;
    return Math.min(listed, this.seen.rotations.get(signingKeyId)?.logIndex ?? Infinity);
  }

  /** They never form a ring, since no rotation leads to a key that has ended. */
  private rotationsFrom(id: string): Rotation[] {
    const { rotations } = this.seen;
    const chain: Rotation[] = [];
    for (let next = rotations.get(id); next; next = rotations.get(next.newKeyId)) chain.push(next);
    return chain;
  }

  private rotationTo(id: string): Rotation | undefined {
    for (const rotation of this.seen.rotations.values()) if (rotation.newKeyId === id) return rotation;
    return undefined;
  }

  private retirementOf(id: string): SigningKey['retired'] {
    return this.given?.find((key) => key.id === id && key.retired)?.retired;
  }

  private isGiven(id: string, publicKey: string): boolean {
    return this.given?.some((key) => key.id === id && key.publicKey === publicKey) ?? false;
  }

  private nameOf(id: string, publicKey: string): string {
    return `${id}, fingerprint ${fingerprintOf(publicKey, this.crypto)}`;
  }
}
