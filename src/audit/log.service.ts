import { Injectable } from '@nestjs/common';
import type { Span } from '../core/fairness/merkle';
import type { ConsistencyProof, SignedCheckpoint } from '../core/verify/evidence';
import { fingerprintOf } from '../core/verify/signatures';
import { nodeCryptography } from '../platform/cryptography';
import { Keyring } from '../platform/keyring/keyring';
import { pageOfAll, type Page, type PageQuery } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { MerkleLog } from '../records/merkle-log';
import type { ConsistencyQuery, ExportQuery, SigningKeyDto } from './log.dto';
import { SignedRecords } from './signed-records';

@Injectable()
export class LogService {
  constructor(
    private readonly log: MerkleLog,
    private readonly keyring: Keyring,
    private readonly records: SignedRecords,
  ) {}

  signingKeys(query: PageQuery): Page<SigningKeyDto> {
    return pageOfAll(this.allSigningKeys(), query);
  }

  allSigningKeys(): SigningKeyDto[] {
    return this.keyring.publicKeys.map(({ id, publicKey, createdAt }) => ({
      id,
      algorithm: 'Ed25519',
      publicKey,
      fingerprint: fingerprintOf(publicKey, nodeCryptography),
      createdAt: createdAt.toISOString(),
    }));
  }

  async checkpoint(operatorId: string): Promise<SignedCheckpoint> {
    return this.log.checkpoint(operatorId, await this.log.currentSize(operatorId));
  }

  async consistency(operatorId: string, query: ConsistencyQuery): Promise<ConsistencyProof> {
    const span = await this.spanOf(operatorId, query);
    return { ...span, path: await this.log.consistency(operatorId, span) };
  }

  async *export(operatorId: string, query: ExportQuery): AsyncGenerator<string> {
    const span = await this.spanOf(operatorId, query);
    const end = await this.log.exportEnd(operatorId, span);
    yield* this.records.lines(operatorId, span);
    yield `${JSON.stringify(end)}\n`;
  }

  private async spanOf(operatorId: string, query: { from: number; to?: number }): Promise<Span> {
    const size = await this.log.currentSize(operatorId);
    const { from, to = size } = query;
    for (const [name, value] of Object.entries({ from, to })) {
      if (value > size)
        throw Problem.invalid(
          `/${name}`,
          `${name} must be at most ${size}, the number of records in the log.`,
        );
    }
    if (from > to) throw Problem.invalid('/to', 'to must not be below from. Swap them.');
    return { from, to };
  }
}
