import { createReadStream } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ExportEnd } from '../core/verify/evidence';
import { damaged, type CannotWatch } from './errors';
import { ifThere, readPart, sizeOf, write } from './files';
import { endOfWholeLog, stepOf, type Step } from './step';

export const RECORDS_FILE = 'records.ndjson.gz';
const CHECKPOINTS_FILE = 'checkpoints.ndjson';

/** A line of the checkpoints' file, with how long the records' file was by then. */
type KeptEnd = ExportEnd & { recordBytes: number };

/** How far into the two files the verifier's state has come. It is saved with that state. */
export interface Place {
  checkpointBytes: number;
  last: KeptEnd | null;
}

const lineOf = (end: KeptEnd) => `${JSON.stringify(end)}\n`;

/**
 * The records that have passed, and each step's checkpoint. A step is kept once its checkpoint's line is whole.
 * The verifier's state is saved after that, and can always be made anew from here.
 */
export class KeptLog {
  private readonly records: string;
  private readonly checkpoints: string;

  constructor(
    private readonly folder: string,
    private readonly place: Place,
  ) {
    this.records = join(folder, RECORDS_FILE);
    this.checkpoints = join(folder, CHECKPOINTS_FILE);
  }

  get last(): ExportEnd | null {
    return this.place.last;
  }

  get recordBytes(): number {
    return this.place.last?.recordBytes ?? 0;
  }

  async append({ text, end }: Step): Promise<void> {
    // Gzip files may be joined. The lowest level is several times faster, and little larger.
    const packed = gzipSync(text, { level: 1 });
    await write(this.records, packed, 'a');
    const kept = { ...endOfWholeLog(end), recordBytes: this.recordBytes + packed.length };
    await write(this.checkpoints, lineOf(kept), 'a');
    this.pass(kept);
  }

  /** The steps that are kept, and that the state has not seen. Then it drops what a crash left half written. */
  async *unseen(): AsyncGenerator<Step> {
    const { place } = this;
    const size = await sizeOf(this.checkpoints);
    await this.checkPlace(size);
    if (size > place.checkpointBytes) {
      const input = createReadStream(this.checkpoints, { start: place.checkpointBytes });
      try {
        for await (const line of createInterface({ input })) {
          if (place.checkpointBytes + Buffer.byteLength(line) >= size) break;
          const { step, kept } = await this.read(line);
          this.pass(kept);
          yield step;
        }
      } finally {
        input.destroy();
      }
    }
    await ifThere(truncate(this.checkpoints, place.checkpointBytes));
    await ifThere(truncate(this.records, this.recordBytes));
  }

  damaged(how: string): CannotWatch {
    return damaged(
      this.folder,
      how,
      'Put back a copy of it, or keep its checkpoints and give a new --state.',
    );
  }

  private async checkPlace(size: number): Promise<void> {
    const { checkpointBytes, last } = this.place;
    const recordBytes = await sizeOf(this.records);
    if (!last) {
      // It is made here, before any record is written.
      if (recordBytes > 0 && (await ifThere(readPart(this.checkpoints, 0, 0))) === undefined)
        throw this.damaged(`${CHECKPOINTS_FILE} is missing`);
      return write(this.checkpoints, '', 'a');
    }
    if (recordBytes < last.recordBytes) throw this.damaged(`${RECORDS_FILE} is missing or cut off`);
    if (size < checkpointBytes) throw this.damaged(`${CHECKPOINTS_FILE} is missing or cut off`);
    const line = Buffer.from(lineOf(last));
    if (!line.equals(await readPart(this.checkpoints, checkpointBytes - line.length, checkpointBytes)))
      throw this.damaged(`${CHECKPOINTS_FILE} was changed, or does not belong with the state beside it`);
  }

  private async read(line: string): Promise<{ step: Step; kept: KeptEnd }> {
    try {
      const kept = JSON.parse(line) as KeptEnd;
      if (lineOf(kept) !== `${line}\n`) throw new Error('a line was changed');
      const packed = await readPart(this.records, this.recordBytes, kept.recordBytes);
      return { step: await stepOf(gunzipSync(packed).toString(), kept), kept };
    } catch (error) {
      const from = this.last?.checkpoint.size ?? 0;
      throw this.damaged(`what it keeps from index ${from} on cannot be read (${(error as Error).message})`);
    }
  }

  private pass(kept: KeptEnd): void {
    this.place.checkpointBytes += Buffer.byteLength(lineOf(kept));
    this.place.last = kept;
  }
}
