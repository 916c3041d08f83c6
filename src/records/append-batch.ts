import { completeSubtrees, HASH_BYTES, MerkleRange } from '../core/fairness/merkle';
import { nodeCryptography } from '../platform/cryptography';
import { advisoryLock, type Transaction } from '../platform/database/database';
import { logSize, nodeHashes } from './stored-tree';

export const BATCH_RECORDS = 4000;

/**
 * Takes the oldest commits off the queue, each one whole. A commit that lands late is simply taken by a later
 * batch, and never overtaken by its own game's next, which cannot begin before it has landed.
 */
const TAKE = `
  WITH oldest AS (
    SELECT id, cardinality(record_ids) AS size FROM unlogged_records WHERE operator_id = $1 ORDER BY id LIMIT $2
  ), fitting AS (
    SELECT id, sum(size) OVER (ORDER BY id) - size AS before FROM oldest
  ), taken AS (
    DELETE FROM unlogged_records
    WHERE operator_id = $1 AND id <= (SELECT max(id) FROM fitting WHERE before < $2)
    RETURNING id, record_ids
  )
  SELECT array_agg(record_id)::text AS ids, count(*) AS count,
    string_agg((SELECT hash FROM records WHERE id = record_id), '') AS hashes
  FROM (SELECT record_id FROM taken, unnest(record_ids) AS record_id ORDER BY id, record_id) AS queued`;

const APPEND = `
  INSERT INTO log_entries (operator_id, log_index, record_id, subtree_hashes)
  SELECT $1, $2 + n - 1, record_id, substring($4::bytea FROM start + 1 FOR bytes)
  FROM unnest($3::bigint[], $5::integer[], $6::integer[]) WITH ORDINALITY AS leaf (record_id, start, bytes, n)`;

/** Moves one batch from the queue to the log, and returns its size. Both change or neither does. */
export async function appendBatch(tx: Transaction, operatorId: string): Promise<number> {
  await advisoryLock(tx, `log ${operatorId}`);
  const [batch] = await tx.query<{ ids: string; count: number; hashes: Buffer | null }>(TAKE, [
    operatorId,
    BATCH_RECORDS,
  ]);
  if (!batch?.count) return 0;
  const { ids, count, hashes } = batch;
  if (hashes?.length !== count * HASH_BYTES)
    throw new Error(`A record queued for the log of ${operatorId} is gone.`);

  const size = await logSize(tx, operatorId);
  const spans = completeSubtrees({ from: 0, to: size });
  const frontier = await nodeHashes(tx, operatorId, spans);
  const tree = MerkleRange.of(
    spans.map((span, index) => ({ ...span, hash: frontier[index] as Buffer })),
    nodeCryptography,
  );

  const completed: Uint8Array[] = [];
  const starts: number[] = [];
  const lengths: number[] = [];
  for (let start = 0; start < hashes.length; start += HASH_BYTES) {
    const subtrees = tree.append(hashes.subarray(start, start + HASH_BYTES));
    starts.push(completed.length * HASH_BYTES);
    lengths.push(subtrees.length * HASH_BYTES);
    completed.push(...subtrees);
  }
  await tx.query(APPEND, [operatorId, size, ids, Buffer.concat(completed), starts, lengths]);
  return count;
}
