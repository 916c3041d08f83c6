import { Injectable } from '@nestjs/common';
import type { Span } from '../core/fairness/merkle';
import type { ConsistencyProof, SignedCheckpoint } from '../core/verify/evidence';
import { fingerprintOf } from '../core/verify/signing-keys';
import { nodeCryptography } from '../platform/cryptography';
import { Database } from '../platform/database/database';
import { pageOfAll, type Page, type PageQuery } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { MerkleLog } from '../records/merkle-log';
import { Rotations } from '../records/rotations';
import { spanOfPeriod } from './log-dates';
import type { ConsistencyQuery, ExportQuery, SigningKeyDto } from './log.dto';
import { SignedRecords } from './signed-records';

@Injectable()
export class LogService {
  constructor(
    private readonly merkleLog: MerkleLog,
    private readonly rotations: Rotations,
    private readonly records: SignedRecords,
    private readonly database: Database,
  ) {}

  async signingKeys(operatorId: string, query: PageQuery): Promise<Page<SigningKeyDto>> {
    return pageOfAll(await this.allSigningKeys(operatorId), query);
  }

  async allSigningKeys(operatorId: string): Promise<SigningKeyDto[]> {
    return (await this.rotations.keys(operatorId)).map(({ id, publicKey, createdAt, retired }) => ({
      id,
      algorithm: 'Ed25519',
      publicKey,
      fingerprint: fingerprintOf(publicKey, nodeCryptography),
      createdAt: createdAt.toISOString(),
      retired,
    }));
  }

  async checkpoint(operatorId: string): Promise<SignedCheckpoint> {
    return this.merkleLog.checkpoint(operatorId, await this.merkleLog.currentSize(operatorId));
  }

  async consistency(operatorId: string, query: ConsistencyQuery): Promise<ConsistencyProof> {
    const span = await this.spanOf(operatorId, query);
    return { ...span, path: await this.merkleLog.consistency(operatorId, span) };
  }

  async *export(operatorId: string, query: ExportQuery): AsyncGenerator<string> {
    const span = await this.exportedSpan(operatorId, query);
    const end = await this.merkleLog.exportEnd(operatorId, span);
    yield* this.records.lines(operatorId, span);
    yield `${JSON.stringify(end)}\n`;
  }

  private async exportedSpan(operatorId: string, { since, until, ...indexes }: ExportQuery): Promise<Span> {
    if (since && indexes.from > 0)
      throw Problem.invalid('/since', 'since takes the place of from. Give only one.');
    if (until && indexes.to !== undefined)
      throw Problem.invalid('/until', 'until takes the place of to. Give only one.');
    if (since && until && since > until)
      throw Problem.invalid('/until', 'until must not be before since. Swap them.');
    const { from, to } = await this.spanOf(operatorId, indexes);
    const dated = await spanOfPeriod(this.database, operatorId, to, { from: since, to: until });
    return { from: Math.max(from, dated.from), to: Math.max(from, dated.to) };
  }

  private async spanOf(operatorId: string, query: { from: number; to?: number }): Promise<Span> {
    const size = await this.merkleLog.currentSize(operatorId);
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
