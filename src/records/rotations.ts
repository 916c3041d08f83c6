import { Injectable } from '@nestjs/common';
import type { LogRecord } from '../core/fairness/records';
import type { SignedRotation, SigningKey } from '../core/verify/evidence';
import { Database } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';

const ROTATIONS = `
  SELECT body, encode(signature, 'hex') AS signature FROM records
  WHERE operator_id = $1 AND type = 'signing_key_rotated' ORDER BY id`;

/** The signing keys as one operator's auditors must know them. Each answer covers every rotation before the call. */
@Injectable()
export class Rotations {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** Newest first. A key that ended before the operator was made has no place in its log. */
  async keys(operatorId: string): Promise<(SigningKey & { createdAt: Date })[]> {
    await this.keyring.refresh();
    const keys = this.keyring.publicKeys;
    const rotations = await this.records(operatorId);
    return keys.map(({ retiredAt, leaked = false, ...key }) => {
      if (!retiredAt) return key;
      const ending = rotations.find(({ record }) => record.signingKeyId === key.id)?.record;
      const { at, logIndex } = ending ?? { at: retiredAt.toISOString(), logIndex: 0 };
      return { ...key, retired: { at, leaked, operatorId, logIndex } };
    });
  }

  /** The records, oldest first, of at least the rotations that the keyring has followed. */
  async records(operatorId: string): Promise<SignedRotation[]> {
    if (this.keyring.publicKeys.length === 1) return [];
    const rows = await this.database.query<{ body: string; signature: string }>(ROTATIONS, [operatorId]);
    return rows.map(({ body, signature }) => {
      const record = JSON.parse(body) as LogRecord<'signing_key_rotated'>;
      return { record, signature, publicKey: record.oldPublicKey };
    });
  }
}
