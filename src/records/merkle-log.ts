import { Injectable } from '@nestjs/common';
import { completeSubtrees, type Span } from '../core/fairness/merkle';
import { consistencyPath, inclusionPath } from '../core/fairness/merkle-proofs';
import { canonicalJson } from '../core/fairness/canonical-json';
import { leafHash } from '../core/fairness/records';
import type { Checkpoint, ExportEnd, Inclusion, SignedCheckpoint } from '../core/verify/evidence';
import { Clock } from '../platform/clock/clock';
import { nodeCryptography } from '../platform/cryptography';
import { Database } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';
import { Appender } from './appender';
import { Rotations } from './rotations';
import { logSize, nodeHashes } from './stored-tree';

/** An operator's log as a tree: its signed heads and its proofs. Sizes must be ones that the log has had. */
@Injectable()
export class MerkleLog {
  constructor(
    private readonly database: Database,
    private readonly appender: Appender,
    private readonly keyring: Keyring,
    private readonly rotations: Rotations,
    private readonly clock: Clock,
  ) {}

  /** The size that covers every record committed before the call. */
  async currentSize(operatorId: string): Promise<number> {
    await this.appender.catchUp(operatorId);
    return logSize(this.database, operatorId);
  }

  async checkpoint(operatorId: string, size: number): Promise<SignedCheckpoint> {
    const [rootHash = ''] = await this.hashes(operatorId, [{ from: 0, to: size }]);
    // The size was read before this, so no key signs a size that includes its own end.
    await this.keyring.refresh();
    const { signingKeyId, signer } = this.keyring;
    const checkpoint: Checkpoint = {
      at: this.clock.date().toISOString(),
      // The oldest format can say it, whatever the records are.
      formatVersion: 1,
      operatorId,
      rootHash,
      signingKeyId,
      size,
      type: 'checkpoint',
    };
    const signature = signer.sign(leafHash(canonicalJson(checkpoint), nodeCryptography));
    return { checkpoint, signature: signature.toString('hex'), publicKey: signer.publicKey.toString('hex') };
  }

  async exportEnd(operatorId: string, { from, to }: Span): Promise<ExportEnd> {
    const subtreesBefore = await this.hashes(operatorId, completeSubtrees({ from: 0, to: from }));
    const end = { ...(await this.checkpoint(operatorId, to)), from, subtreesBefore };
    // They lead from the key of the range's last record to that of the checkpoint.
    const rotations = (await this.rotations.records(operatorId)).filter(
      ({ record }) => record.logIndex >= to,
    );
    return rotations.length > 0 ? { ...end, rotations } : end;
  }

  consistency(operatorId: string, { from, to }: Span): Promise<string[]> {
    return this.hashes(operatorId, consistencyPath(from, to));
  }

  /** Undefined for a record that is not yet in the log, and cannot be put there just now. */
  async placeOf(operatorId: string, recordId: number): Promise<number | undefined> {
    const index = await this.indexOf(recordId);
    if (index !== undefined) return index;
    // The background task meets the same failure, and logs it.
    await this.appender.catchUp(operatorId).catch(() => undefined);
    return this.indexOf(recordId);
  }

  /** Null for a record that has no place yet. */
  async inclusion(operatorId: string, recordId: number): Promise<Inclusion | null> {
    const index = await this.placeOf(operatorId, recordId);
    if (index === undefined) return null;
    const size = await logSize(this.database, operatorId);
    const path = await this.hashes(operatorId, inclusionPath(index, size));
    return { index, path, ...(await this.checkpoint(operatorId, size)) };
  }

  private async indexOf(recordId: number): Promise<number | undefined> {
    const statement = 'SELECT log_index FROM log_entries WHERE record_id = $1';
    return (await this.database.query<{ log_index: number }>(statement, [recordId]))[0]?.log_index;
  }

  private async hashes(operatorId: string, nodes: readonly Span[]): Promise<string[]> {
    return (await nodeHashes(this.database, operatorId, nodes)).map((hash) => hash.toString('hex'));
  }
}
