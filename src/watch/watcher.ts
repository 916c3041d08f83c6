import { join } from 'node:path';
import type { LogRecord } from '../core/fairness/records';
import type { Checkpoint, SigningKey } from '../core/verify/evidence';
import type { ExportReport } from '../core/verify/export';
import { quote, Unreadable } from '../core/verify/findings';
import { SigningKeys } from '../core/verify/signing-keys';
import { nodeCryptography } from '../platform/cryptography';
import { CHECKER_VERSION } from './checker-version';
import { CannotWatch } from './errors';
import { FaultFolder, type Accusation } from './fault';
import { write } from './files';
import { KeptLog, type Place } from './kept-log';
import { SavedStore } from './saved-store';
import type { LogSource } from './server-log';
import { checkStep, type Step } from './step';
import { Warnings } from './warnings';

const WARNINGS_FILE = 'warnings.log';

export interface WatchOptions {
  folder: string;
  keys: readonly SigningKey[];
  shoeHours: number;
  stepRecords?: number;
  /** After each step. `size` is the log's, or null while the folder's own records are read. */
  onProgress?: (checked: number, size: number | null) => void;
  onWarning?: (warning: string) => void;
}

export type Outcome = { report: ExportReport } | Accusation;

/** About a second's work. */
const STEP_RECORDS = 4000;

/** Checks a log step by step, and keeps in a folder how far it has come. Only after an `Outage` can it be used again. */
export class Watcher {
  private readonly log: KeptLog;
  private readonly warnings: Warnings;

  private constructor(
    private readonly store: SavedStore,
    private readonly options: WatchOptions,
  ) {
    this.log = new KeptLog(options.folder, store.value<Place>('place', { checkpointBytes: 0, last: null }));
    this.warnings = new Warnings(store, options.shoeHours);
  }

  static async open(options: WatchOptions): Promise<Watcher> {
    const watcher = new Watcher(
      await SavedStore.open(join(options.folder, 'state'), CHECKER_VERSION),
      options,
    );
    try {
      await watcher.readKept();
      return watcher;
    } catch (error) {
      await watcher.close();
      throw error;
    }
  }

  /** Checks all that the log holds by now. */
  async catchUp(source: LogSource): Promise<Outcome> {
    const { folder, stepRecords = STEP_RECORDS, onProgress } = this.options;
    const head = await source.head();
    this.checkOperator(head);
    for (;;) {
      // Of a log that has become shorter, the empty range at its end is the evidence.
      const from = Math.min(this.checked, head.size);
      const step = await source.range(from, Math.min(from + stepRecords, head.size));
      const report = await this.check(step);
      if (report.failure) return new FaultFolder(folder).keep(step, report, this.log, this.believedKeys());
      const caughtUp = step.end.checkpoint.size >= head.size;
      await this.tell(this.warningsOf(step, report, caughtUp));
      if (step.lines.length > 0 || !this.log.last) await this.log.append(step);
      await this.store.save();
      onProgress?.(this.checked, head.size);
      if (caughtUp) return { report };
    }
  }

  close(): Promise<void> {
    return this.store.close();
  }

  private get checked(): number {
    return this.log.last?.checkpoint.size ?? 0;
  }

  private async readKept(): Promise<void> {
    this.checkKeys();
    for await (const step of this.log.unseen()) {
      const report = await this.check(step);
      if (report.failure) {
        const { check, detail } = report.failure;
        throw new CannotWatch(
          `The records kept in ${this.options.folder} passed once, and now fail the ${check} check: ${detail} Either the folder is damaged, --keys is another file, or this version of pitboss checks more. Check an export from the server with pitboss verify.`,
        );
      }
      // They were told when the step was new.
      this.warningsOf(step, report, false);
      await this.store.save();
      this.options.onProgress?.(this.checked, null);
    }
  }

  /** Whatever goes wrong, the saved state is checked before anybody else is blamed. */
  private async check(step: Step): Promise<ExportReport> {
    let report: ExportReport;
    try {
      report = checkStep(step, this.store, { keys: this.options.keys }, nodeCryptography);
    } catch (error) {
      if (error instanceof Unreadable) throw new CannotWatch(error.message);
      await this.store.checkWhole();
      throw error;
    }
    if (report.failure) await this.store.checkWhole();
    if (report.failure?.keyWanted)
      throw new CannotWatch(`${report.failure.detail} The watch goes on from here with that --keys.`);
    return report;
  }

  private believedKeys(): SigningKey[] {
    return new SigningKeys(nodeCryptography, this.options.keys, this.store).believed();
  }

  private checkKeys(): void {
    const { last } = this.log;
    if (!last || this.believedKeys().some(({ publicKey }) => publicKey === last.publicKey)) return;
    throw new CannotWatch(
      `${this.options.folder} follows a log that none of the keys given has signed. Give the --keys that it last ran with, or another --state.`,
    );
  }

  private checkOperator({ operatorId }: Checkpoint): void {
    const followed = this.log.last?.checkpoint.operatorId ?? operatorId;
    if (followed === operatorId) return;
    throw new CannotWatch(
      `${this.options.folder} follows the log of operator ${followed}, but --url and PITBOSS_KEY lead to that of ${quote(operatorId)}. Each log needs its own --state.`,
    );
  }

  private warningsOf(
    { lines, end }: Step,
    { barredBets, pending, keys }: ExportReport,
    caughtUp: boolean,
  ): string[] {
    const { warnings } = this;
    return [
      ...lines.flatMap(({ value }) => warnings.ofRecord(value.record as LogRecord)),
      ...warnings.ofKeys(keys, caughtUp ? end.checkpoint : null),
      ...(barredBets ? warnings.ofBarredBets(barredBets) : []),
      ...(pending && caughtUp ? warnings.ofLiveShoes(pending.liveShoes, end.checkpoint.at) : []),
    ];
  }

  /** Before the step is kept: after a crash a warning may come twice, and is never lost. */
  private async tell(warnings: string[]): Promise<void> {
    if (warnings.length === 0) return;
    const now = new Date().toISOString();
    const lines = warnings.map((warning) => `${now} ${warning}\n`);
    await write(join(this.options.folder, WARNINGS_FILE), lines.join(''), 'a');
    for (const warning of warnings) this.options.onWarning?.(warning);
  }
}
