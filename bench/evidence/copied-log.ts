import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MerkleRange } from '../../src/core/fairness/merkle';
import { leafHash, type LogRecord } from '../../src/core/fairness/records';
import type { Checkpoint, SigningKey } from '../../src/core/verify/evidence';
import { nodeCryptography, signerFrom } from '../../src/platform/cryptography';

const OWN_IDS = /\b(ply|ses|gam|sho|rnd|trf|tbl)_\w+/g;

/**
 * Serves a long log that is made of copies of one real visit of some players, each under new ids and signed anew.
 * Every other copy's players are new. The rest come back from a random earlier copy, with the balance that they had.
 * It holds only the latest day.
 */
export class CopiedLog {
  url = '';
  players = 0;
  private copies = 0;
  private readonly signer = signerFrom(randomBytes(32));
  private readonly visit: { text: string; type: string }[];
  private readonly header: Pick<Checkpoint, 'at' | 'operatorId' | 'signingKeyId'>;
  private before = new MerkleRange(0, nodeCryptography);
  private day: { line: string; hash: Uint8Array }[] = [];
  private readonly server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', this.url);
    if (pathname === '/v1/audit/checkpoint') return response.end(this.end(this.size, this.size));
    const [from, to] = [Number(searchParams.get('from')), Number(searchParams.get('to'))];
    const lines = this.day.slice(from - this.before.to, to - this.before.to).map(({ line }) => line);
    response.end(lines.join('') + this.end(from, to));
  });

  constructor(visit: LogRecord[]) {
    this.visit = visit.map((record) => ({ text: JSON.stringify(record), type: record.type }));
    const { at, operatorId, signingKeyId } = visit.at(-1) as LogRecord;
    this.header = { at, operatorId, signingKeyId };
  }

  get key(): SigningKey {
    return { id: this.header.signingKeyId, publicKey: this.signer.publicKey.toString('hex') };
  }

  get size(): number {
    return this.before.to + this.day.length;
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  addDay(copies: number): void {
    this.before = this.tree(this.size);
    this.day = [];
    for (const last = this.copies + copies; this.copies < last; this.copies++) {
      const areNew = this.copies % 2 === 0;
      const playersCopy = areNew ? this.copies : 2 * Math.floor((Math.random() * this.copies) / 2);
      for (const { text, type } of this.visit) {
        if (type === 'transfer' && !areNew) continue;
        if (type === 'transfer') this.players++;
        const record = text.replace(
          OWN_IDS,
          (id, kind) => `${id}x${kind === 'ply' ? playersCopy : this.copies}`,
        );
        const { hash, signed } = this.sign(record);
        this.day.push({ hash, line: `{"index":${this.size},"record":${record},${signed}}\n` });
      }
    }
  }

  private end(from: number, size: number): string {
    const { at, operatorId, signingKeyId } = this.header;
    const rootHash = Buffer.from(this.tree(size).root()).toString('hex');
    const checkpoint = { at, formatVersion: 1, operatorId, rootHash, signingKeyId, size, type: 'checkpoint' };
    const text = JSON.stringify(checkpoint);
    const before = JSON.stringify(
      this.tree(from).subtrees.map(({ hash }) => Buffer.from(hash).toString('hex')),
    );
    return `{"checkpoint":${text},${this.sign(text).signed},"from":${from},"subtreesBefore":${before}}\n`;
  }

  private tree(size: number): MerkleRange {
    const tree = MerkleRange.of(this.before.subtrees, nodeCryptography);
    for (const { hash } of this.day.slice(0, size - this.before.to)) tree.append(hash);
    return tree;
  }

  private sign(canonicalText: string): { hash: Uint8Array; signed: string } {
    const hash = leafHash(canonicalText, nodeCryptography);
    const signature = this.signer.sign(hash).toString('hex');
    return { hash, signed: `"signature":"${signature}","publicKey":"${this.key.publicKey}"` };
  }
}
