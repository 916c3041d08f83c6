import { createHmac } from 'node:crypto';
import type { Signer } from '../cryptography';
import type { Database } from '../database/database';
import { Problem } from '../problems/problem';
import { makeMissingKeys } from './key-changes';
import { keyFor, readRows, sameRows, unwrapAll, WrongSecret, type Key, type KeySet } from './key-set';
import { seal, unseal } from './sealing';
import type { StoredKey } from './stored-key.entity';

export interface PublicKey {
  id: string;
  publicKey: string;
  createdAt: Date;
  retiredAt?: Date;
  leaked?: boolean;
}

/**
 * `old_secret`: the keys are current, but are now wrapped under another secret, so their successors would not open.
 * `locked_out`: they have been replaced by keys that do not open.
 */
export type KeyringStatus = 'current' | 'old_secret' | 'locked_out';

/** No key opens it. It is damaged or forged, or was sealed under a key that this instance has yet to read. */
export class NotOpened extends Error {}

/**
 * The keys of an installation: one seals seeds and stored answers, one signs records, one hashes erased ids.
 * In `Database.transaction` they are current, and stay so. Elsewhere a rotation may just have replaced them.
 */
export class Keyring {
  status: KeyringStatus = 'current';
  private reading: Promise<unknown> = Promise.resolve();
  private nextReading: Promise<void> | null = null;

  private constructor(
    private readonly database: Database,
    private secret: string,
    private rows: StoredKey[],
    private keys: KeySet,
  ) {
    database.marks.signingKeyId = keys.signing.id;
  }

  /** Unwraps the keys with `secret`, and makes them first if the database has none. */
  static async open(database: Database, secret: string): Promise<Keyring> {
    await makeMissingKeys(database, secret);
    const rows = await database.read(readRows);
    return new Keyring(database, secret, rows, await unwrapAll(rows, secret));
  }

  get signingKeyId(): string {
    return this.keys.signing.id;
  }

  get signer(): Signer {
    return this.keys.signer;
  }

  /**
   * The signing keys that the secret vouches for, newest first. The table's own `public_key` proves nothing,
   * since whoever can write a record can write a row there too.
   */
  get publicKeys(): PublicKey[] {
    const { signing, signer, retired } = this.keys;
    return [{ ...signing, bytes: signer.publicKey }, ...retired]
      .filter(({ purpose }) => purpose === 'signing')
      .map(({ purpose: _, bytes, ...key }) => ({ ...key, publicKey: bytes.toString('hex') }));
  }

  seal(plain: Uint8Array, owner: string): string {
    return seal(keyFor(this.keys.sealing, owner), plain, owner).toString('base64');
  }

  /** For what the database holds. */
  unseal(sealed: string, owner: string): Buffer {
    return this.openWith(this.keys.retired, sealed, owner);
  }

  /** For what a caller sends, which a thief could have sealed. Null if no key that is still secret opens it. */
  async unsealGiven(sealed: string, owner: string): Promise<Buffer | null> {
    const stillSecret = () => this.keys.retired.filter(({ leaked }) => !leaked);
    this.refuseIfLockedOut();
    try {
      return await this.withCurrentKeys(() => this.openWith(stillSecret(), sealed, owner));
    } catch (error) {
      if (error instanceof NotOpened) return null;
      throw error;
    }
  }

  /** For unsealing outside a transaction. It may use the database, so the caller must hold no connection. */
  async withCurrentKeys<Result>(work: () => Result): Promise<Result> {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NotOpened)) throw error;
      await this.refresh();
      return work();
    }
  }

  /** Recognises text that is no longer stored. Its key can never be replaced, since the text is gone. */
  keyedHash(text: string): Buffer {
    return createHmac('sha256', this.keys.hashing.bytes).update(text).digest();
  }

  /** Follows every rotation that was committed before the call, or throws. Callers share a reading. */
  async refresh(): Promise<void> {
    this.nextReading ??= this.reading.then(() => {
      this.nextReading = null;
      return this.read();
    });
    this.reading = this.nextReading.catch(() => undefined);
    await this.nextReading;
    this.refuseIfLockedOut();
  }

  /** For the program that has itself changed the secret. */
  changeSecret(secret: string): Promise<void> {
    this.secret = secret;
    this.rows = [];
    return this.refresh();
  }

  /** Until two readings agree, since unwrapping is slow and another rotation may come meanwhile. */
  private async read(): Promise<void> {
    for (let rows; !sameRows((rows = await this.database.read(readRows)), this.rows);) {
      try {
        this.keys = await unwrapAll(rows, this.secret);
        this.database.marks.signingKeyId = this.signingKeyId;
        this.status = 'current';
      } catch (error) {
        if (!(error instanceof WrongSecret)) throw error;
        const stillCurrent = rows.some(({ id, retiredAt }) => id === this.signingKeyId && retiredAt === null);
        this.status = stillCurrent ? 'old_secret' : 'locked_out';
      }
      this.rows = rows;
    }
  }

  private refuseIfLockedOut(): void {
    if (this.status !== 'locked_out') return;
    throw new Problem(
      'unavailable',
      "The keys have been replaced, and this server's PITBOSS_SECRET does not unwrap the new ones. It must be started again with the new secret.",
    );
  }

  /** What is sealed does not name its key, but only the right one opens it. */
  private openWith(retired: readonly Key[], sealed: string, owner: string): Buffer {
    const bytes = Buffer.from(sealed, 'base64');
    for (const key of [this.keys.sealing, ...retired]) {
      try {
        if (key.purpose === 'sealing') return unseal(keyFor(key, owner), bytes, owner);
      } catch {
        // An older key may open it.
      }
    }
    throw new NotOpened(`No key opens what was sealed for ${owner}.`);
  }
}
