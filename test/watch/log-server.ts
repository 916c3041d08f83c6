import { once } from 'node:events';
import { createServer } from 'node:http';
import { MerkleRange } from '../../src/core/fairness/merkle';
import { nodeCryptography } from '../../src/platform/cryptography';
import { hashOf, sign } from '../evidence/forger';
import { textOf } from '../evidence/history';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** Serves the lines of an export, true or forged, as a live server serves its log. */
export class LogServer {
  url: string;
  /** Each range that was asked for. */
  asked: number[][] = [];
  /** Answers an export's request in its place, if it returns true. */
  intercept?: (response, text: string) => unknown;
  private log;
  private readonly hashes = new WeakMap();
  private readonly server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, this.url);
    if (pathname === '/v1/audit/checkpoint') return response.end(JSON.stringify(this.end(0, this.log.size)));
    const [from, to] = ['from', 'to'].map((name) => Number(searchParams.get(name)));
    this.asked.push([from, to]);
    const { lines, signed } = this.log;
    const text = textOf([...lines.slice(from, to === signed.length - 1 ? -1 : to), this.end(from, to)]);
    if (!this.intercept?.(response, text)) response.end(text);
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** `signed` are the lines that its checkpoints cover, where a forger without the key has changed others. */
  show(lines, signer, { signed = lines, size = signed.length - 1 } = {}) {
    this.log = { lines, signer, signed, size };
  }

  private end(from, size) {
    const { signed, signer } = this.log;
    const rootHash = hex(this.tree(size).root());
    return {
      ...sign({ checkpoint: { ...signed.at(-1).checkpoint, size, rootHash } }, signer),
      from,
      subtreesBefore: this.tree(from).subtrees.map(({ hash }) => hex(hash)),
    };
  }

  private tree(size) {
    const tree = new MerkleRange(0, nodeCryptography);
    for (const { record } of this.log.signed.slice(0, size)) {
      if (!this.hashes.has(record)) this.hashes.set(record, hashOf(record));
      tree.append(this.hashes.get(record));
    }
    return tree;
  }
}
