import { Injectable } from '@nestjs/common';
import { canonicalJson } from '../core/fairness/canonical-json';
import { leafHash, subjectOf, type RecordContent, type RecordType } from '../core/fairness/records';
import { inOldestFormat } from '../core/formats/versions';
import { nodeCryptography } from '../platform/cryptography';
import type { Transaction } from '../platform/database/database';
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
    const record = inOldestFormat(content, { operatorId, signingKeyId: this.keyring.signingKeyId, at });
    const text = canonicalJson(record);
    const hash = Buffer.from(leafHash(text, nodeCryptography));
    return {
      operatorId,
      formatVersion: record.formatVersion,
      type: record.type,
      subjectId: subjectOf(content),
      hash: hash.toString('base64'),
      signature: this.keyring.signer.sign(hash).toString('base64'),
      body: record.type === 'round_finished' ? canonicalJson({ ...record, events: [] }) : text,
    };
  }

  async write(tx: Transaction, operatorId: string, at: Date, content: RecordContent): Promise<void> {
    const { formatVersion, type, subjectId, hash, signature, body } = this.sign(
      operatorId,
      at.toISOString(),
      content,
    );
    await requireVersion(tx, operatorId, formatVersion);
    await tx.query(
      `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
       VALUES ($1, $2, $3, decode($4, 'base64'), decode($5, 'base64'), $6)`,
      [operatorId, type, subjectId, hash, signature, body],
    );
  }
}
