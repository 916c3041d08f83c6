import { signerFrom } from '../cryptography';
import { advisoryLock, type Connection, type Database } from '../database/database';
import { StartError } from '../start-error';
import {
  currentRow,
  newKey,
  readRows,
  sameRows,
  unwrap,
  unwrapAll,
  wrap,
  wrapRetired,
  type KeySet,
} from './key-set';
import { StoredKey } from './stored-key.entity';

// Every write to the table `keyring`.

/** Worked out before its transaction, since wrapping is slow. */
export interface KeyChange {
  before: StoredKey[];
  after: StoredKey[];
}

export interface Replacement extends KeyChange {
  old: KeySet;
  next: KeySet;
}

/** Makes the keys that the database lacks. The first release made none for hashing, and passes over it. */
export async function makeMissingKeys(database: Database, secret: string): Promise<void> {
  for (const purpose of ['sealing', 'signing', 'hashing'] as const) {
    const rows = await database.read(readRows);
    if (currentRow(rows, purpose)) continue;
    // No key is made under a wrong secret.
    if (purpose !== 'sealing') await unwrap(currentRow(rows, 'sealing'), secret);
    const made = await wrap(newKey(purpose, database.clock.date()), secret);
    await database.transaction(async (tx) => {
      await advisoryLock(tx, 'keyring');
      if (!currentRow(await readRows(tx), purpose)) await tx.manager.insert(StoredKey, made);
    });
  }
}

/** Wraps the same keys under a new secret, so that all that they sealed or signed stays good. */
export async function rewrapKeys(database: Database, oldSecret: string, newSecret: string): Promise<void> {
  const before = await database.read(readRows);
  const after = await wrapCurrent(await unwrapAll(before, oldSecret), newSecret);
  await database.transaction((tx) => storeKeys(tx, { before, after }));
}

/**
 * New signing and sealing keys. The one for hashing stays, since the texts that it hashed are gone.
 * A `newSecret` says that the old one has leaked, and so has every key that a backup holds under it.
 */
export async function planReplacement(
  database: Database,
  secret: string,
  newSecret: string | null,
): Promise<Replacement> {
  const before = await database.read(readRows);
  const old = await unwrapAll(before, secret);
  // The keys are ordered by their dates.
  const at = new Date(Math.max(database.clock.now(), old.signing.createdAt.getTime() + 1));
  const [sealing, signing] = [newKey('sealing', at), newKey('signing', at)];
  const ending = [old.sealing, { ...old.signing, bytes: old.signer.publicKey }];
  const retired = [...ending.map((key) => ({ ...key, retiredAt: at, leaked: false })), ...old.retired].map(
    (key) => ({ ...key, leaked: key.leaked || newSecret !== null }),
  );
  const next = { sealing, signing, hashing: old.hashing, signer: signerFrom(signing.bytes), retired };
  const current = await wrapCurrent(next, newSecret ?? secret);
  return { before, after: [...current, ...retired.map((key) => wrapRetired(key, sealing))], old, next };
}

export async function storeKeys(tx: Connection, { before, after }: KeyChange): Promise<void> {
  await advisoryLock(tx, 'keyring');
  if (!sameRows(await readRows(tx), before))
    throw new StartError('Somebody else has just rotated the secret or the keys. Nothing more was changed.');
  await tx.manager.upsert(StoredKey, after, ['id']);
}

function wrapCurrent({ sealing, signing, hashing }: KeySet, secret: string): Promise<StoredKey[]> {
  return Promise.all([sealing, signing, hashing].map((key) => wrap(key, secret)));
}
