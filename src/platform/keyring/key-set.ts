import { createHmac, randomBytes, scryptSync } from 'node:crypto';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { signerFrom, type Signer } from '../cryptography';
import type { Sql } from '../database/database';
import { newShortId } from '../ids';
import { StartError } from '../start-error';
import { seal, unseal } from './sealing';
import type { StoredKey } from './stored-key.entity';

// The keys as they are in memory, and as rows of the table `keyring`.

export type Purpose = StoredKey['purpose'];

export interface Key {
  id: string;
  purpose: Purpose;
  bytes: Buffer;
  createdAt: Date;
}

/** It only opens what it sealed, or checks what it signed. Of a signing key, `bytes` is the public half. */
export interface RetiredKey extends Key {
  retiredAt: Date;
  leaked: boolean;
}

export interface KeySet extends Record<Purpose, Key> {
  signer: Signer;
  /** Newest first. */
  retired: RetiredKey[];
}

export class WrongSecret extends StartError {
  constructor() {
    super(
      "PITBOSS_SECRET is wrong: it does not unwrap this database's keys. Set the one that was last used with it.",
    );
  }
}

const PREFIXES = { sealing: 'sea', signing: 'sig', hashing: 'hsh' } as const;

export function newKey(purpose: Purpose, createdAt: Date): Key {
  return { id: newShortId(PREFIXES[purpose]), purpose, bytes: randomBytes(32), createdAt };
}

/** A key for each owner: one key with random nonces would be worn out after 2^32 shoes. */
export function keyFor(sealing: Key, owner: string): Buffer {
  return createHmac('sha256', sealing.bytes).update(owner).digest();
}

/** Plain SQL, since every instance asks twice a second. */
const READ_KEYS = {
  name: 'read_keys',
  text: `
    SELECT id, purpose, public_key AS "publicKey", wrapped, created_at AS "createdAt", retired_at AS "retiredAt"
    FROM keyring ORDER BY created_at DESC, id`,
};

/** Newest first. */
export function readRows(sql: Sql): Promise<StoredKey[]> {
  return sql.query(READ_KEYS);
}

export function currentRow(rows: readonly StoredKey[], purpose: Purpose): StoredKey | undefined {
  return rows.find((row) => row.purpose === purpose && row.retiredAt === null);
}

export function sameRows(a: readonly StoredKey[], b: readonly StoredKey[]): boolean {
  return a.length === b.length && a.every(({ wrapped }, index) => b[index]?.wrapped.equals(wrapped));
}

export async function unwrapAll(rows: readonly StoredKey[], secret: string): Promise<KeySet> {
  const current = (purpose: Purpose) => unwrap(currentRow(rows, purpose), secret);
  const [sealing, signing, hashing] = await Promise.all([
    current('sealing'),
    current('signing'),
    current('hashing'),
  ]);
  const retired = rows.flatMap((row) => (row.retiredAt ? (unwrapRetired(row, sealing) ?? []) : []));
  return { sealing, signing, hashing, signer: signerFrom(signing.bytes), retired };
}

export async function wrap({ id, purpose, bytes, createdAt }: Key, secret: string): Promise<StoredKey> {
  const publicKey = purpose === 'signing' ? signerFrom(bytes).publicKey : null;
  const wrapped = seal(await wrappingKey(secret, id), bytes, id);
  return { id, purpose, publicKey, wrapped, createdAt, retiredAt: null };
}

export async function unwrap(row: StoredKey | undefined, secret: string): Promise<Key> {
  if (!row) throw new WrongSecret();
  const { id, purpose, wrapped, createdAt } = row;
  const key = await wrappingKey(secret, id);
  try {
    return { id, purpose, bytes: unseal(key, wrapped, id), createdAt };
  } catch {
    throw new WrongSecret();
  }
}

/** Not under the secret, so that a start takes no longer with each rotation. */
export function wrapRetired({ bytes, leaked, ...key }: RetiredKey, sealing: Key): StoredKey {
  const owner = retiredOwner(key);
  const wrapped = seal(keyFor(sealing, owner), Buffer.from([Number(leaked), ...bytes]), owner);
  return { ...key, publicKey: key.purpose === 'signing' ? bytes : null, wrapped };
}

/** Null for a row that no rotation wrote. */
function unwrapRetired(row: StoredKey, sealing: Key): RetiredKey | null {
  const { id, purpose, wrapped, createdAt, retiredAt } = row;
  const owner = retiredOwner(row);
  try {
    const plain = unseal(keyFor(sealing, owner), wrapped, owner);
    return {
      id,
      purpose,
      bytes: plain.subarray(1),
      createdAt,
      retiredAt: retiredAt!,
      leaked: plain[0] === 1,
    };
  } catch {
    return null;
  }
}

function retiredOwner({ id, purpose }: Pick<Key, 'id' | 'purpose'>): string {
  return `retired ${purpose} key ${id}`;
}

/** Slow on purpose, so never called in a transaction: on a busy machine that would outlast its time limit. */
async function wrappingKey(secret: string, keyId: string): Promise<Buffer> {
  await yieldTurn();
  // In the thread pool, each of its threads would keep scrypt's 16 MB for good.
  return scryptSync(secret, keyId, 32);
}
