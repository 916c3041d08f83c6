import { Injectable } from '@nestjs/common';
import type { Span } from '../core/fairness/merkle';
import type { RecordType } from '../core/fairness/records';
import { Database } from '../platform/database/database';
import { Keyring, type PublicKey } from '../platform/keyring/keyring';
import { StoredKey } from '../platform/keyring/stored-key.entity';

/** A record as it is stored. A round's `body` lacks its events. */
export interface ReadRecord {
  id: number;
  type: RecordType;
  subjectId: string;
  body: string;
  signature: string;
}

const COLUMNS = `r.id, r.type, r.subject_id AS "subjectId", r.body, encode(r.signature, 'hex') AS signature`;

/** The limit keeps the planner from trading the lookups by id for a scan of all records. */
const LOGGED = `
  SELECT e.log_index AS index, ${COLUMNS}
  FROM log_entries e, LATERAL (SELECT * FROM records WHERE id = e.record_id LIMIT 1) r
  WHERE e.operator_id = $1 AND e.log_index >= $2 AND e.log_index < $3 ORDER BY e.log_index`;
const ABOUT = `SELECT ${COLUMNS} FROM records r WHERE r.subject_id = $2 AND r.operator_id = $1 ORDER BY r.id`;

@Injectable()
export class RecordReader {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  logged(operatorId: string, { from, to }: Span): Promise<(ReadRecord & { index: number })[]> {
    return this.database.query(LOGGED, [operatorId, from, to]);
  }

  /** The records of one round, or of one shoe. */
  about(operatorId: string, subjectId: string): Promise<ReadRecord[]> {
    return this.database.query(ABOUT, [operatorId, subjectId]);
  }

  /** The keys that records may name, the keyring's own first. Any other is only a claim, for a check to refuse. */
  async claimedKeys(): Promise<PublicKey[]> {
    const keys = await this.database.read(({ manager }) =>
      manager.find(StoredKey, { where: { purpose: 'signing' }, order: { createdAt: 'DESC' } }),
    );
    const stored = keys.map(({ id, publicKey, createdAt }) => ({
      id,
      publicKey: publicKey?.toString('hex') ?? '',
      createdAt,
    }));
    return [...this.keyring.publicKeys, ...stored];
  }
}
