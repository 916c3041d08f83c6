import { createHmac, randomBytes, scryptSync } from 'node:crypto';
import { signerFrom, type Signer } from '../cryptography';
import { advisoryLock, type Connection, type Database } from '../database/database';
import { newShortId } from '../ids';
import { StartError } from '../start-error';
import { seal, unseal } from './sealing';
import { StoredKey } from './stored-key.entity';

export interface PublicKey {
  id: string;
  publicKey: string;
  createdAt: Date;
}

const PREFIXES = { sealing: 'sea', signing: 'sig', hashing: 'hsh' } as const;

/** The keys of an installation: one seals seeds and stored answers, one signs records, one hashes erased ids. */
export class Keyring {
  constructor(
    private readonly sealingKey: Buffer,
    private readonly hashingKey: Buffer,
    readonly signingKeyId: string,
    readonly signer: Signer,
    /**
     * The signing keys that the secret vouches for, each worked out from its private half. The table's own
     * `public_key` proves nothing, since whoever can write a record can write a row there too.
     */
    readonly publicKeys: readonly PublicKey[],
  ) {}

  /** Unwraps the keys with `secret`, and makes them first if the database has none. */
  static async open(database: Database, secret: string): Promise<Keyring> {
    const sealing = await findOrMake(database, 'sealing', secret);
    const signing = await findOrMake(database, 'signing', secret);
    const signer = signerFrom(unwrap(signing, secret));
    const own = { id: signing.id, publicKey: signer.publicKey.toString('hex'), createdAt: signing.createdAt };
    // Only now is the secret known to be right. The first release made no such key, and passes over it.
    const hashing = await findOrMake(database, 'hashing', secret);
    return new Keyring(unwrap(sealing, secret), unwrap(hashing, secret), signing.id, signer, [own]);
  }

  /** Wraps the same keys under a new secret, so that all that they sealed or signed stays good. */
  static async rewrap(database: Database, oldSecret: string, newSecret: string): Promise<void> {
    const keys = (await database.read(({ manager }) => manager.find(StoredKey))).map((stored) => ({
      ...stored,
      rewrapped: seal(wrappingKey(newSecret, stored.id), unwrap(stored, oldSecret), stored.id),
    }));
    await database.transaction(async (tx) => {
      await advisoryLock(tx, 'keyring');
      for (const { id, wrapped, rewrapped } of keys) {
        const { affected } = await tx.manager.update(StoredKey, { id, wrapped }, { wrapped: rewrapped });
        if (affected !== 1) throw new StartError('Somebody else has just rotated the secret. Use theirs.');
      }
    });
  }

  seal(plain: Uint8Array, owner: string): string {
    return seal(this.keyFor(owner), plain, owner).toString('base64');
  }

  unseal(sealed: string, owner: string): Buffer {
    return unseal(this.keyFor(owner), Buffer.from(sealed, 'base64'), owner);
  }

  /** Recognises text that is no longer stored. Its key can never be replaced, since the text is gone. */
  keyedHash(text: string): Buffer {
    return createHmac('sha256', this.hashingKey).update(text).digest();
  }

  /** A key for each owner: one key with random nonces would be worn out after 2^32 shoes. */
  private keyFor(owner: string): Buffer {
    return createHmac('sha256', this.sealingKey).update(owner).digest();
  }
}

async function findOrMake(
  database: Database,
  purpose: StoredKey['purpose'],
  secret: string,
): Promise<StoredKey> {
  const find = ({ manager }: Connection) =>
    manager.findOne(StoredKey, { where: { purpose }, order: { createdAt: 'DESC' } });
  const found = await database.read(find);
  if (found) return found;
  const key = randomBytes(32);
  const id = newShortId(PREFIXES[purpose]);
  const publicKey = purpose === 'signing' ? signerFrom(key).publicKey : null;
  const wrapped = seal(wrappingKey(secret, id), key, id);
  const made = { id, purpose, publicKey, wrapped, createdAt: database.clock.date() };
  return database.transaction(async (tx) => {
    await advisoryLock(tx, 'keyring');
    const rival = await find(tx);
    if (!rival) await tx.manager.insert(StoredKey, made);
    return rival ?? made;
  });
}

/** Slow on purpose, so never called in a transaction: on a busy machine that would outlast its time limit. */
function wrappingKey(secret: string, keyId: string): Buffer {
  return scryptSync(secret, keyId, 32);
}

function unwrap(stored: StoredKey, secret: string): Buffer {
  try {
    return unseal(wrappingKey(secret, stored.id), stored.wrapped, stored.id);
  } catch {
    throw new StartError(
      "PITBOSS_SECRET is wrong: it does not unwrap this database's keys. Set the one that was last used with it.",
    );
  }
}
