import { Injectable } from '@nestjs/common';
import { canonicalJson } from '../core/fairness/canonical-json';
import {
  leafHash,
  subjectOf,
  type RecordContent,
  type RecordType,
  type SignedHeader,
} from '../core/fairness/records';
import { inOldestFormat } from '../core/formats/versions';
import { nodeCryptography, type Signer } from '../platform/cryptography';
import type { Sql, Transaction } from '../platform/database/database';
import { requireVersion } from '../platform/database/least-version';
import { Keyring } from '../platform/keyring/keyring';

/** A row of `records`, with its bytes in base64. */
export interface NewRecord {
  operatorId: string;
  formatVersion: number;
  type: RecordType;
  subjectId: string;
  hash: string;
  signature: string;
  body: string;
}

/** Signs records as they are written. The caller commits each with the change that it tells of. */
@Injectable()
export class Recorder {
  constructor(private readonly keyring: Keyring) {}

  sign(operatorId: string, at: string, content: RecordContent): NewRecord {
    const { signingKeyId, signer } = this.keyring;
    return signRecord(content, { operatorId, signingKeyId, at }, signer);
  }

  async write(tx: Transaction, operatorId: string, at: Date, content: RecordContent): Promise<void> {
    const record = this.sign(operatorId, at.toISOString(), content);
    await requireVersion(tx, operatorId, record.formatVersion);
    await insertRecords(tx, [record]);
  }
}

export function signRecord(
  content: RecordContent,
  header: Omit<SignedHeader, 'formatVersion'>,
  signer: Signer,
): NewRecord {
  const record = inOldestFormat(content, header);
  const text = canonicalJson(record);
  const hash = Buffer.from(leafHash(text, nodeCryptography));
  return {
    operatorId: header.operatorId,
    formatVersion: record.formatVersion,
    type: record.type,
    subjectId: subjectOf(content),
    hash: hash.toString('base64'),
    signature: signer.sign(hash).toString('base64'),
    body: record.type === 'round_finished' ? canonicalJson({ ...record, events: [] }) : text,
  };
}

export async function insertRecords(tx: Sql, records: readonly NewRecord[]): Promise<void> {
  await tx.query(
    `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
     SELECT "operatorId", type, "subjectId", decode(hash, 'base64'), decode(signature, 'base64'), body
     FROM json_to_recordset($1) AS r ("operatorId" text, type text, "subjectId" text, hash text, signature text, body text)`,
    [JSON.stringify(records)],
  );
}
