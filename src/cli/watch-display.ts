import type { ExportReport } from '../core/verify/export';
import { counted } from '../core/verify/findings';
import type { Ending } from '../watch/follow';
import { grouped } from './numbers';
import { describeCounts, describeKeys } from './verify-report';
import { describeFault } from './watch-fault';

const PROGRESS_EVERY_MS = 5000;
const STATUS_EVERY_MS = 60_000;

/** Findings go to standard output. Progress goes to standard error, as one line that a terminal redraws. */
export class WatchDisplay {
  private progressAt = 0;
  private statusAt: number | null = null;
  private away = false;
  private checked: number | null = null;

  constructor(private readonly folder: string) {}

  progress(checked: number, size: number | null): void {
    if (size !== null && this.away) this.note('The server answers again.');
    this.away = false;
    this.checked = checked;
    if (size !== null && checked >= size) return;
    const line =
      size === null
        ? `Checked ${grouped(checked)} of the records kept in ${this.folder}…`
        : `Checked ${grouped(checked)} of ${counted(size, 'record')} (${Math.floor((100 * checked) / size)}%)…`;
    if (process.stderr.isTTY) return void process.stderr.write(`\r${line}\x1b[K`);
    if (Date.now() - this.progressAt < PROGRESS_EVERY_MS) return;
    this.progressAt = Date.now();
    this.note(line);
  }

  /** In full the first time. Then a line, at most once a minute for a log file. */
  caughtUp(report: ExportReport): void {
    const { statusAt } = this;
    const { counts, operatorId, checkpoint, pending, keys } = report;
    const line = `Caught up: ${counted(counts.records, 'record')}, ${counted(counts.rounds, 'round')}, no fault.`;
    if (statusAt && process.stderr.isTTY) return void process.stderr.write(`\r${dated(line)}\x1b[K`);
    if (statusAt && Date.now() - statusAt < STATUS_EVERY_MS) return;
    this.statusAt = Date.now();
    if (statusAt) return this.note(line);
    this.print([
      `VERIFIED: ${counted(counts.records, 'record')} of the log of operator ${operatorId}, from index 0`,
      `  Checkpoint: size ${checkpoint?.size}, root ${checkpoint?.rootHash}, signed at ${checkpoint?.at}`,
      ...describeCounts(report),
      `  Pending: ${counted(pending?.liveShoes.length ?? 0, 'live shoe')}, ${counted(pending?.transfers.length ?? 0, 'transfer')}`,
      ...describeKeys(keys),
    ]);
  }

  warning(warning: string): void {
    this.print([`WARNING: ${warning}`]);
  }

  outage(why: string, pauseMs: number): void {
    this.away = true;
    this.note(`Cannot get the log. ${why} Trying again in ${pauseMs / 1000} s.`);
  }

  fault(ending: Extract<Ending, { kind: 'fault' }>): void {
    this.print(describeFault(ending, this.folder));
  }

  stopped(): void {
    const { checked } = this;
    this.note(
      checked === null ? 'Stopped.' : `Stopped, with ${counted(checked, 'record')} checked and no fault.`,
    );
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }

  private note(line: string): void {
    this.clear();
    console.error(dated(line));
  }

  private print(lines: string[]): void {
    this.clear();
    console.log(lines.join('\n'));
  }
}

const dated = (line: string) => `${new Date().toISOString()} ${line}`;
