import type { Cryptography } from '../fairness/cryptography';
import { RECORDS, subjectOf, type RecordContent } from '../fairness/records';
import { isId, isObject } from '../shapes';
import { expectFields } from './expect-fields';
import { ExportTree } from './export-tree';
import { Fault, Unreadable, type CheckName } from './findings';
import {
  EXPORT_END,
  EXPORT_LINE,
  type Checkpoint,
  type ExportEnd,
  type ExportLine,
  type Trust,
} from './evidence';
import { History, noCounts, type RecordCounts, type Outstanding } from './history';
import { checkKept, openKept } from './kept-checkpoints';
import { leakWarning } from './leaks';
import { Signatures } from './signatures';
import { KeyWanted, type KeyReport } from './signing-keys';
import { MemoryStore, type Store } from './store';

export interface Failure {
  check: CheckName;
  detail: string;
  line: number;
  /** These three are null where the fault is no one record's. */
  index: number | null;
  type: string | null;
  subjectId: string | null;
  /** Nothing is known to be wrong: the check waits for the key that followed a leak. */
  keyWanted?: true;
}

export interface ExportReport extends Partial<Outstanding> {
  kind: 'export';
  verified: boolean;
  operatorId: string | null;
  /** The first bad record. Nothing after it was checked. */
  failure: Failure | null;
  from: number;
  checkpoint: Checkpoint | null;
  /** What each checkpoint kept from before proved. */
  keptCheckpoints: string[];
  counts: RecordCounts;
  /** Times that a tool had spelled another way. */
  timesRestored: number;
  keys: KeyReport;
}

interface End {
  checkpoint: Checkpoint;
  keptCheckpoints: string[];
  outstanding: Outstanding;
  warning: string | undefined;
}

/** Checks an export line by line. It keeps what is live (tables, games, wallets), never the records. */
export class ExportVerifier {
  failure: Failure | null = null;
  private readonly store: Store;
  private readonly signatures: Signatures;
  private log: { tree: ExportTree; history: History } | null = null;
  private end: End | null = null;

  /** With `saved`, the export is of the whole log, and its lines follow the records that the store has seen. */
  constructor(
    private readonly crypto: Cryptography,
    private readonly trust: Trust = {},
    saved?: Store,
  ) {
    this.store = saved ?? new MemoryStore();
    this.signatures = new Signatures(crypto, trust.keys, this.store);
    if (saved) this.startAt(0);
  }

  get counts(): RecordCounts {
    return this.log?.history.counts ?? noCounts();
  }

  add(value: Record<string, unknown>, line: number): void {
    if (this.failure) return;
    try {
      if (this.end) {
        throw new Fault(
          'order',
          'It comes after the checkpoint, which ends an export. Verify each export by itself.',
        );
      }
      if ('checkpoint' in value) this.addEnd(value);
      else this.addRecord(value);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.failure = { check: error.check, detail: error.message, line, ...identify(value) };
      if (error instanceof KeyWanted) this.failure.keyWanted = true;
    }
  }

  report(): ExportReport {
    const { failure, end, counts } = this;
    if (!failure && !end) {
      throw new Unreadable(
        `The export is cut off: it ends without its checkpoint, after ${counts.records} records. Download it again.`,
      );
    }
    return {
      kind: 'export',
      verified: !failure,
      operatorId: this.signatures.operatorId,
      failure,
      from: this.log?.tree.from ?? 0,
      checkpoint: end?.checkpoint ?? null,
      keptCheckpoints: end?.keptCheckpoints ?? [],
      counts,
      timesRestored: this.signatures.timesRestored,
      ...end?.outstanding,
      keys: this.signatures.keys.report(end?.warning),
    };
  }

  private addRecord(line: unknown): void {
    expectFields<ExportLine>(line, EXPORT_LINE, 'The line');
    const { tree, history } = this.startAt(line.index);
    tree.checkIndex(line.index);
    const { record, hash } = this.signatures.openRecord(line);
    this.signatures.keys.follow(record, line.index);
    tree.append(hash);
    history.add(record);
  }

  private addEnd(line: Record<string, unknown>): void {
    const { keys } = this.signatures;
    const rotations = this.signatures.openRotations(line.rotations);
    const checkpoint = this.signatures.openCheckpoint(line);
    expectFields<ExportEnd>(line, EXPORT_END, 'The last line');
    const { tree, history } = this.startAt(line.from);
    tree.checkHead(line, checkpoint);
    if (rotations.some(({ logIndex }) => logIndex < checkpoint.size))
      throw new Fault(
        'rotation',
        'The last line tells of a rotation that belongs among the records before it.',
      );
    keys.checkHead(checkpoint);
    const proofs = [checkpoint];
    const keptCheckpoints = (this.trust.checkpoints ?? []).map((signed) => {
      const kept = openKept(signed, this.signatures);
      if (kept.size >= checkpoint.size) proofs.push(kept);
      return checkKept(kept, checkpoint, tree.rootAt(kept.size), this.trust, this.crypto);
    });
    const warning = leakWarning('export', [checkpoint.signingKeyId], proofs, keys);
    this.end = { checkpoint, keptCheckpoints, outstanding: history.close(), warning };
  }

  private startAt(from: number) {
    if (this.log) return this.log;
    const keptSizes = (this.trust.checkpoints ?? []).map((kept) => kept.checkpoint.size);
    const tree = new ExportTree(from, keptSizes, this.crypto, this.store);
    return (this.log = { tree, history: new History(from === 0, this.crypto, this.store) });
  }
}

function identify({ index, record }: Record<string, unknown>): Pick<Failure, 'index' | 'type' | 'subjectId'> {
  const fields = isObject(record) ? record : {};
  const type = isId(fields.type) ? fields.type : null;
  const subjectId = type && Object.hasOwn(RECORDS, type) ? subjectOf(fields as RecordContent) : null;
  return {
    index: typeof index === 'number' ? index : null,
    type,
    subjectId: isId(subjectId) ? subjectId : null,
  };
}
