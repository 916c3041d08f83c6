import { createReadStream } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, gzipSync } from 'node:zlib';
import type { SigningKey } from '../core/verify/evidence';
import type { ExportReport } from '../core/verify/export';
import { verifyFile } from '../core/verify/file';
import { Unreadable } from '../core/verify/findings';
import { nodeCryptography } from '../platform/cryptography';
import { damaged } from './errors';
import { ifThere, sizeOf, writeWhole } from './files';
import { RECORDS_FILE, type KeptLog } from './kept-log';
import { endOfWholeLog, type Step } from './step';

const FAULT_FILES = {
  report: 'report.json',
  export: 'export.ndjson.gz',
  keys: 'keys.json',
  checkpoint: 'checkpoint.json',
  /** What follows the kept records, in an export from index 0. */
  rest: 'last-step.ndjson.gz',
};

export interface FoundFault {
  foundAt: string;
  /** What `pitboss verify` says of the evidence. */
  report: ExportReport;
  /** How many records had passed before. */
  passed: number;
  /** The size of the checkpoint that came with the fault. */
  shown: number;
  /** Whether the evidence has a checkpoint from before. */
  hasCheckpoint: boolean;
  /** How much of the kept records the evidence starts with. */
  recordBytes: number;
}

/** A fault is told even if the disk does not take it. */
export interface Accusation {
  fault: FoundFault;
  notSaved?: Error;
}

const json = (value: unknown) => `${JSON.stringify(value)}\n`;

/** The first fault, and its evidence. It is remembered for as long as its folder is there. */
export class FaultFolder {
  readonly path: string;

  constructor(private readonly watched: string) {
    this.path = join(watched, 'fault');
  }

  file(name: keyof typeof FAULT_FILES): string {
    return join(this.path, FAULT_FILES[name]);
  }

  async read(): Promise<FoundFault | null> {
    const text = await ifThere(readFile(this.file('report'), 'utf8'));
    // The export is written after the report.
    if (text === undefined && (await sizeOf(this.file('export'))) === 0) return null;
    try {
      const fault = JSON.parse(text ?? '') as FoundFault;
      if (fault.report.failure?.check && fault.report.counts && fault.report.keys.used) return fault;
    } catch {
      // As for a report that names no failure.
    }
    const advice = 'It told of a fault: check the files beside it with pitboss verify.';
    throw damaged(this.file('report'), 'it is missing or cannot be read', advice);
  }

  /** The step alone is the evidence where it shows the same fault, or a fork. Else that takes the whole log. */
  async keep(
    step: Step,
    found: ExportReport,
    log: KeptLog,
    keys: readonly SigningKey[],
  ): Promise<Accusation> {
    const { last } = log;
    const range = step.text + json(step.end);
    const trust = { keys, checkpoints: last ? [last] : [] };
    const alone = await verifyFile([range], nodeCryptography, trust).catch((error: unknown) => {
      if (error instanceof Unreadable) return null;
      throw error;
    });
    const isWholeLog = !last?.checkpoint.size;
    const isEnough = alone?.kind === 'export' && alone.failure && (isWholeLog || showsFault(alone, found));
    const report = isEnough ? alone : found;
    const fault: FoundFault = {
      foundAt: new Date().toISOString(),
      report,
      passed: last?.checkpoint.size ?? 0,
      shown: step.end.checkpoint.size,
      hasCheckpoint: last !== null,
      recordBytes: report === alone ? 0 : log.recordBytes,
    };
    const rest = report === alone ? range : step.text + json(endOfWholeLog(step.end));
    try {
      await mkdir(this.path, { recursive: true });
      await writeWhole(this.file('rest'), gzipSync(rest));
      await writeWhole(this.file('keys'), json({ data: keys }));
      if (last) await writeWhole(this.file('checkpoint'), json(last));
      await writeWhole(this.file('report'), json(fault));
    } catch (error) {
      return { fault, notSaved: error as Error };
    }
    return this.complete(fault);
  }

  /** The export comes after the report, since copying a long log may fail, or be cut short by a crash. */
  complete(fault: FoundFault): Promise<Accusation> {
    return this.writeExport(fault).then(
      () => ({ fault }),
      (notSaved: Error) => ({ fault, notSaved }),
    );
  }

  private async writeExport({ recordBytes }: FoundFault): Promise<void> {
    if ((await sizeOf(this.file('export'))) > 0) return;
    const [records, rest] = [join(this.watched, RECORDS_FILE), this.file('rest')];
    const kept = () => createReadStream(records, { end: recordBytes - 1 });
    if (recordBytes > 0) {
      // Records that the disk has changed would look like the house's forgeries.
      const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
      await pipeline(kept(), createGunzip(), nowhere).catch(({ message }: Error) => {
        throw new Error(`${records} is damaged (${message}). Download the export from index 0 instead.`);
      });
    }
    async function* parts(): AsyncGenerator<Buffer> {
      if (recordBytes > 0) yield* kept();
      yield await readFile(rest);
    }
    await writeWhole(this.file('export'), parts());
  }
}

function showsFault({ failure }: ExportReport, found: ExportReport): boolean {
  if (failure?.check === 'checkpoint') return true;
  return failure?.detail === found.failure?.detail && failure?.index === found.failure?.index;
}
