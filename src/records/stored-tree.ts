import { completeSubtrees, HASH_BYTES, rootOf, type Span } from '../core/fairness/merkle';
import { nodeCryptography } from '../platform/cryptography';
import type { Sql } from '../platform/database/database';

/** An SQL expression for the size of a log, given one for its operator's id. */
export const sizeOfLog = (operatorId: string) =>
  `(SELECT coalesce(max(log_index) + 1, 0) FROM log_entries WHERE operator_id = ${operatorId})`;

const SIZE = `SELECT ${sizeOfLog('$1')} AS size`;

/** A leaf's own hash, then those of the complete subtrees of 2, 4, 8… leaves that end with it. */
const HASHES_ENDING_AT = `
  SELECT log_index, (SELECT hash FROM records WHERE id = record_id) || subtree_hashes AS hashes
  FROM log_entries WHERE operator_id = $1 AND log_index = ANY($2::bigint[])`;

export async function logSize(sql: Sql, operatorId: string): Promise<number> {
  const [row] = await sql.query<{ size: number }>(SIZE, [operatorId]);
  return row?.size ?? 0;
}

/** The hashes of nodes of an operator's tree, in one query of a few rows, however large the log is. */
export async function nodeHashes(sql: Sql, operatorId: string, nodes: readonly Span[]): Promise<Buffer[]> {
  const parts = nodes.map(completeSubtrees);
  const lastLeaves = parts.flat().map(({ to }) => to - 1);
  const rows = await sql.query<{ log_index: number; hashes: Buffer | null }>(HASHES_ENDING_AT, [
    operatorId,
    lastLeaves,
  ]);
  const byLastLeaf = new Map(rows.map((row) => [row.log_index, row.hashes]));

  const hashOf = ({ from, to }: Span) => {
    const start = Math.round(Math.log2(to - from)) * HASH_BYTES;
    const hash = byLastLeaf.get(to - 1)?.subarray(start, start + HASH_BYTES);
    if (hash?.length !== HASH_BYTES)
      throw new Error(`The log of ${operatorId} is damaged at index ${to - 1}.`);
    return hash;
  };
  return parts.map((subtrees) => Buffer.from(rootOf(subtrees.map(hashOf), nodeCryptography)));
}
