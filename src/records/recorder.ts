import { Injectable } from '@nestjs/common';
import { canonicalJson } from '../core/fairness/canonical-json';
import {
  FORMAT_VERSION,
  leafHash,
  type RecordContent,
  type RecordType,
  type LogRecord,
} from '../core/fairness/records';
import { nodeCryptography } from '../platform/cryptography';
import type { Sql } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';

/** A row of `records`, with its bytes in base64. */
export interface NewRecord {
  operatorId: string;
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
    const record: LogRecord = {
      formatVersion: FORMAT_VERSION,
      operatorId,
      signingKeyId: this.keyring.signingKeyId,
      at,
      ...content,
    };
    const text = canonicalJson(record);
    const hash = Buffer.from(leafHash(text, nodeCryptography));
    return {
      operatorId,
      type: record.type,
      subjectId: subjectOf(content),
      hash: hash.toString('base64'),
      signature: this.keyring.signer.sign(hash).toString('base64'),
      body: record.type === 'round_finished' ? canonicalJson({ ...record, events: [] }) : text,
    };
  }

  async write(tx: Sql, operatorId: string, at: Date, content: RecordContent): Promise<void> {
    const { type, subjectId, hash, signature, body } = this.sign(operatorId, at.toISOString(), content);
    await tx.query(
      `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
       VALUES ($1, $2, $3, decode($4, 'base64'), decode($5, 'base64'), $6)`,
      [operatorId, type, subjectId, hash, signature, body],
    );
  }
}

function subjectOf(content: RecordContent): string {
  switch (content.type) {
    case 'shoe_committed':
    case 'shoe_retired':
      return content.shoeId;
    case 'round_finished':
    case 'round_voided':
      return content.roundId;
    case 'session_opened':
      return content.sessionId;
    case 'transfer':
      return content.transferId;
    case 'table_changed':
      return content.tableId;
    case 'key_changed':
      return content.subjectKeyId;
    case 'player_changed':
      return content.playerId;
  }
}
