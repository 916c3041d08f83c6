import { advisoryLock, type Transaction } from './database';

/**
 * Call this in the transaction that first uses something which programs older than `version` would ignore.
 * From that commit on, the database refuses their writes for this operator. Signing a newer record calls it too.
 */
export async function requireVersion(tx: Transaction, operatorId: string, version: number): Promise<void> {
  if (version === 1) return;
  const lower = 'id = $1 AND least_version < $2';
  if ((await tx.query(`SELECT FROM operators WHERE ${lower}`, [operatorId, version])).length === 0) return;
  // An older program's writes hold this lock shared, so none that has passed the trigger commits after this.
  await advisoryLock(tx, `version ${operatorId}`);
  await tx.query(`UPDATE operators SET least_version = $2 WHERE ${lower}`, [operatorId, version]);
}
