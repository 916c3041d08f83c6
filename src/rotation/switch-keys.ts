import { setTimeout as sleep } from 'node:timers/promises';
import { handoverHash, type RecordContent } from '../core/fairness/records';
import { inOldestFormat, LATEST_VERSION } from '../core/formats/versions';
import { nodeCryptography } from '../platform/cryptography';
import { advisoryLock, type Connection, type Database } from '../platform/database/database';
import { INSUFFICIENT_PRIVILEGE, NO_LOCK, sqlState } from '../platform/database/database-errors';
import { storeKeys, type Replacement } from '../platform/keyring/key-changes';
import { StartError } from '../platform/start-error';
import { insertRecords, signRecord, type NewRecord } from '../records/recorder';
import { sizeOfLog } from '../records/stored-tree';

/** The format of a rotation's record. */
export const ROTATION_VERSION = 2;

/** Play queues behind a rotation that waits for a slow write, so it gives way soon and tries again. */
const LOCK_WAIT_MS = 300;
const PAUSE_MS = 700;
const MOST_TRIES = 60;

/** One statement, so that a batch that is moving from the queue to the log counts once. */
const NEXT_INDEXES = `
  SELECT o.id AS "operatorId", o.least_version AS "leastVersion", (
    ${sizeOfLog('o.id')} +
    (SELECT coalesce(sum(cardinality(record_ids)), 0) FROM unlogged_records WHERE operator_id = o.id)
  )::bigint AS "logIndex"
  FROM operators o`;

interface NextIndex {
  operatorId: string;
  leastVersion: number;
  logIndex: number;
}

export interface Switched {
  operators: number;
  /** Whether play was halted before. */
  wasHalted: boolean;
}

/** The one commit of a rotation: the new keys, a record in each operator's log and, after a leak, the halt. */
export async function switchKeys(database: Database, keys: Replacement, leaked: boolean): Promise<Switched> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      // Not `transaction`: two rotations would each hold the lock shared, and wait for the other.
      return await database.plainTransaction((tx) => commit(tx, keys, leaked, () => database.clock.date()));
    } catch (error) {
      const state = sqlState(error) ?? '';
      if (state === INSUFFICIENT_PRIVILEGE)
        throw new StartError(
          "The role in DATABASE_URL may not change the keys. Run this as the schema's owner.",
        );
      if (!NO_LOCK.test(state)) throw error;
      await sleep(PAUSE_MS);
    }
  }
  throw new StartError('Long writes kept the keys in use for a minute, and nothing was changed. Try again.');
}

async function commit(
  tx: Connection,
  keys: Replacement,
  leaked: boolean,
  now: () => Date,
): Promise<Switched> {
  await tx.query(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`);
  await storeKeys(tx, keys);
  // Waits for every write that is under way, of any release, and holds up the next ones.
  await advisoryLock(tx, 'keys');
  const operators = await tx.query<NextIndex>(NEXT_INDEXES);
  const newer = operators.find(({ leastVersion }) => leastVersion > LATEST_VERSION);
  if (newer)
    throw new StartError(
      `Operator ${newer.operatorId} needs a later version of Pitboss. Rotate with that one.`,
    );
  await tx.query('UPDATE operators SET least_version = $1 WHERE least_version < $1', [ROTATION_VERSION]);
  const at = now().toISOString();
  await insertRecords(
    tx,
    operators.map((operator) => recordOf(operator, keys, leaked, at)),
  );
  const [before] = await tx.query<{ halted: boolean }>('SELECT halted FROM installation FOR UPDATE');
  // The row is written in any case: `hold_signing_key` relies on that.
  await tx.query('UPDATE installation SET halted = halted OR $1', [leaked]);
  return { operators: operators.length, wasHalted: before?.halted ?? false };
}

function recordOf(
  { operatorId, logIndex }: NextIndex,
  { old, next }: Replacement,
  leaked: boolean,
  at: string,
): NewRecord {
  const header = { operatorId, signingKeyId: old.signing.id, at };
  const content: RecordContent<'signing_key_rotated'> = {
    type: 'signing_key_rotated',
    logIndex,
    leaked,
    oldPublicKey: old.signer.publicKey.toString('hex'),
    newKeyId: next.signing.id,
    newPublicKey: next.signer.publicKey.toString('hex'),
    // Stands in until the record has its format. It is no part of what the new key signs.
    newKeySignature: '0'.repeat(128),
  };
  const record = inOldestFormat(content, header);
  const newKeySignature = next.signer.sign(handoverHash(record, nodeCryptography)).toString('hex');
  return signRecord({ ...content, newKeySignature }, header, old.signer);
}
